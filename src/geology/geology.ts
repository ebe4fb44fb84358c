import type { Field } from '../compute/layout.ts';
import type { Grid } from '../grid/grid.ts';
import type { Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';

export interface GeologySettings {
  seed: number;
  landFraction: number;
}

/** All that history needs to go on, as plain data outside the engine's memory. */
export interface GeologyState {
  record: { steps: number };
  arrays: Record<string, Field>;
}

export class Geology {
  readonly stepMyr = 2;
  steps = 0;
  private readonly grid: Grid;
  private readonly settings: GeologySettings;

  constructor(grid: Grid, _planet: Planet, settings: GeologySettings, state?: GeologyState) {
    this.grid = grid;
    this.settings = settings;
    this.steps = state?.record.steps ?? 0;
  }

  step(): void {
    this.steps++;
  }

  state(): GeologyState {
    return { record: { steps: this.steps }, arrays: {} };
  }

  crustMap(): CrustMap {
    const { grid } = this;
    const out = grid.floats();
    grid.kernels.noiseField({
      grid,
      wavelengthKm: 9000,
      octaves: 6,
      persistence: 0.55,
      stream: this.settings.seed,
      out,
    });
    const elevationM = grid.map((cell) => (out[cell] - 0.6) * (out[cell] > 0.6 ? 1200 : 3000));
    const worldToPlate = grid.compute.arena.floats(9);
    worldToPlate.set([1, 0, 0, 0, 1, 0, 0, 0, 1]);
    const continental = grid.map((cell) => Number(elevationM[cell] > -1000));
    const [seafloorAgeMyr, orogeny, volcanism, foldKm] = [grid.floats(), grid.floats(), grid.floats(), grid.floats()];
    return {
      grid,
      elevationM,
      plate: grid.ints(),
      worldToPlate,
      continental,
      seafloorAgeMyr,
      orogeny,
      volcanism,
      foldKm,
    };
  }
}
