import { InputError } from '../compute/errors.ts';
import type { Field } from '../compute/layout.ts';
import { Random } from '../compute/random.ts';
import type { Grid } from '../grid/grid.ts';
import { length } from '../grid/vector.ts';
import type { Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';
import { type Crust, emptyCrust, type GeologySettings } from './tectonics/crust.ts';
import { deform, keepContinentalArea, wearDown } from './tectonics/deformation.ts';
import { balanceTorques, takeCensus } from './tectonics/forces.ts';
import { layOut } from './tectonics/layout.ts';
import { renewPlates } from './tectonics/lifecycle.ts';
import { formFirstCrust } from './tectonics/origin.ts';
import { exportParcels, importParcels } from './tectonics/parcels.ts';
import { isPlate, type Plate, turnPlates } from './tectonics/plates.ts';
import { surveyCrust } from './tectonics/survey.ts';

/** All that history needs to go on, as plain data outside the engine's memory. */
export interface GeologyState {
  record: { steps: number; plates: Plate[] };
  arrays: Record<string, Field>;
}

/** Erosion and the plates' life cycle are slow, and take longer steps than motion does. */
const SLOW_STEP_MYR = 10;

/** The plates and their crust, moving through time in fixed steps. */
export class Geology {
  readonly crust: Crust;
  steps = 0;

  constructor(grid: Grid, planet: Planet, settings: GeologySettings, state?: GeologyState) {
    this.crust = emptyCrust(grid, planet, settings);
    if (state) this.restore(state);
    else formFirstCrust(this.crust);
  }

  get stepMyr(): number {
    return this.crust.stepMyr;
  }

  step(): void {
    const { crust, stepMyr } = this;
    const { grid, parcels, mantle } = crust;
    const random = new Random(crust.settings.seed, 'history', ++this.steps);
    const ageMyr = this.steps * stepMyr;
    const isSlowStep = ageMyr % SLOW_STEP_MYR === 0;
    grid.scratch(() => {
      turnPlates(grid, crust.plates, stepMyr);
      const movedKm = stepMyr * Math.max(...crust.plates.map(({ spinKmPerMyr }) => length(spinKmPerMyr)));
      const layout = layOut(crust, movedKm, random.key());
      crust.plateMap.set(layout.surface.plate);
      grid.kernels.fillGaps({ grid, parcels, ...layout, spacingKm: grid.spacingKm, stepMyr });

      const changes = deform(crust, layout, ageMyr);
      if (isSlowStep) wearDown(crust, layout, changes, SLOW_STEP_MYR, random.key());
      grid.kernels.updateParcels({ count: parcels.count[0], grid, parcels, ...layout, changes, ...mantle, stepMyr });

      const census = takeCensus(crust, layout);
      keepContinentalArea(crust, layout, census, random.key());
      balanceTorques(crust, census, random);
      if (isSlowStep) renewPlates(crust, layout, census, SLOW_STEP_MYR, random);
    });
  }

  crustMap(): CrustMap {
    return surveyCrust(this.crust);
  }

  state(): GeologyState {
    const { grid, plates, parcels, plateMap } = this.crust;
    const arrays = { ...exportParcels(parcels), plateMap: grid.pack(plateMap, new Int32Array(grid.cellCount)) };
    return { record: { steps: this.steps, plates: structuredClone(plates) }, arrays };
  }

  private restore({ record: { steps, plates }, arrays }: GeologyState): void {
    const { grid, parcels, plateMap } = this.crust;
    const isSound =
      Number.isInteger(steps) &&
      steps >= 0 &&
      Array.isArray(plates) &&
      plates.every(isPlate) &&
      arrays.plateMap?.length === grid.cellCount &&
      arrays.plateMap.every((id) => plates.some((plate) => plate.id === id));
    if (!isSound) throw new InputError('the saved plates do not fit their map.');
    this.steps = steps;
    this.crust.plates = structuredClone(plates);
    grid.unpack(arrays.plateMap, plateMap);
    importParcels(grid, plates, arrays, parcels);
  }
}
