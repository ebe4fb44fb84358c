import { ANY, archetypesOf, COLD, COOL, DRY, FROST_HARDY, LAND, MILD, MOIST, WARM, WET, WOODS } from './archetype.ts';

/** Spores cross any sea. */
// biome-ignore format: one family a line
export const FUNGA = archetypesOf('funga', {
  landlocked: [],
  crossingSeas: [
    ['Agaricomycetes Agaricales Agaricaceae', 'field mushrooms, puffballs', 'Small', 'Decomposer', ['Grassland', ...LAND], FROST_HARDY],
    ['Agaricomycetes Agaricales Amanitaceae', 'fly agarics', 'Small', 'Root partner', ['Forest', 'Taiga', 'Hills'], FROST_HARDY],
    ['Agaricomycetes Agaricales Cortinariaceae', 'webcaps', 'Small', 'Root partner', ['Taiga', 'Tundra', 'Forest', 'Mountains'], COOL],
    ['Agaricomycetes Agaricales Marasmiaceae', 'parachutes', 'Tiny', 'Decomposer', ['Forest', 'Savanna', 'Wetland'], WARM, MOIST],
    ['Agaricomycetes Agaricales Physalacriaceae', 'honey fungi', 'Huge', 'Parasite', WOODS, [0, 22], MOIST],
    ['Agaricomycetes Boletales Boletaceae', 'boletes', 'Medium', 'Root partner', WOODS, [-8, 24], MOIST],
    ['Agaricomycetes Russulales Russulaceae', 'brittlegills, milkcaps', 'Small', 'Root partner', ['Taiga', 'Forest', 'Hills']],
    ['Agaricomycetes Polyporales Polyporaceae', 'bracket fungi', 'Medium', 'Decomposer', [...WOODS, 'Savanna'], ANY, MOIST],
    ['Agaricomycetes Phallales Phallaceae', 'stinkhorns', 'Small', 'Decomposer', ['Forest', 'Wetland'], MILD, WET],
    ['Pezizomycetes Pezizales Morchellaceae', 'morels', 'Small', 'Decomposer', ['Forest', 'Hills', 'Taiga'], [0, 17]],
    ['Pezizomycetes Pezizales Pezizaceae', 'desert truffles', 'Small', 'Root partner', ['Desert', 'Savanna'], MILD, DRY],
    ['Sordariomycetes Hypocreales Ophiocordycipitaceae', 'insect fungi', 'Tiny', 'Parasite', ['Forest', 'Mountains'], ANY, MOIST],
    ['Eurotiomycetes Eurotiales Aspergillaceae', 'moulds', 'Tiny', 'Decomposer', LAND],
    ['Glomeromycetes Glomerales Glomeraceae', 'root fungi', 'Tiny', 'Root partner', ['Savanna', ...LAND], FROST_HARDY],
    ['Lecanoromycetes Lecanorales Cladoniaceae', 'reindeer lichens', 'Small', 'Lichen', ['Tundra', 'Taiga', 'Mountains'], COLD],
    ['Lecanoromycetes Lecanorales Parmeliaceae', 'beard and shield lichens', 'Tiny', 'Lichen', ['Mountains', 'Tundra', ...WOODS]],
    ['Lecanoromycetes Teloschistales Teloschistaceae', 'sunburst lichens', 'Tiny', 'Lichen', ['Beach', 'Desert', 'Mountains', 'Tundra']],
  ],
});
