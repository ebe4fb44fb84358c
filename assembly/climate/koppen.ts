// The Köppen-Geiger classes, by the rules of Kottek et al. 2006.
import { above, below, LANES, Lanes, Mask, not, pick, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { interpolate, locate } from '../grid/locate';
import { least, most } from '../math/common';
import { unless } from './biomes';

/** What Köppen's rules ask of the months, on the climate's grid: °C from the year's mean, and shares of its rain. @block */
@unmanaged
export class MonthRanks {
  grid: Grid;
  coldestC: Floats;
  fourthWarmestC: Floats;
  summerShare: Floats;
  driestSummer: Floats;
  wettestSummer: Floats;
  driestWinter: Floats;
  wettestWinter: Floats;
}

/** Reads twelve fields of each kind, `slots` apart. Summer is April to September in the north. @kernel */
export function rankMonths(row: Row, grid: Grid, airC: Floats, rain: Floats, slots: i32, ranks: MonthRanks): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    let meanC = splat(0);

    let total = splat(1e-12);
    let coldest = splat(Infinity);
    let first = splat(-Infinity);
    let second = first;
    let third = first;
    let fourth = first;
    for (let month = 0; month < 12; month++) {
      const monthC = airC.lanes(month * slots + cell);
      meanC += monthC * splat(1.0 / 12);

      total += rain.lanes(month * slots + cell);
      coldest = least(coldest, monthC);
      fourth = most(fourth, least(third, monthC));
      third = most(third, least(second, monthC));
      second = most(second, least(first, monthC));
      first = most(first, monthC);
    }
    ranks.coldestC.setLanes(cell, coldest - meanC);
    ranks.fourthWarmestC.setLanes(cell, fourth - meanC);

    let summerShare = splat(0);
    let driestSummer = splat(1);
    let driestWinter = splat(1);
    let wettestSummer = splat(0);
    let wettestWinter = splat(0);
    const midYearIsSummer = oneIf(above(grid.z.lanes(cell), splat(0)));
    for (let month = 0; month < 12; month++) {
      const share = rain.lanes(month * slots + cell) / total;
      const summer = isMidYear(month) ? midYearIsSummer : splat(1) - midYearIsSummer;
      const winter = splat(1) - summer;
      summerShare += share * summer;
      driestSummer = least(driestSummer, share + winter);
      driestWinter = least(driestWinter, share + summer);
      wettestSummer = most(wettestSummer, share * summer);
      wettestWinter = most(wettestWinter, share * winter);
    }
    ranks.summerShare.setLanes(cell, summerShare);
    ranks.driestSummer.setLanes(cell, driestSummer);
    ranks.driestWinter.setLanes(cell, driestWinter);
    ranks.wettestSummer.setLanes(cell, wettestSummer);
    ranks.wettestWinter.setLanes(cell, wettestWinter);
  }
}

function isMidYear(month: i32): bool {
  return month >= 3 && month < 9;
}

function oneIf(mask: Mask): Lanes {
  return pick(mask, splat(1), splat(0));
}

/** Codes as in KOPPEN_CLASSES of src/climate/koppen.ts; the sea is 0. @kernel */
export function sortKoppen(
  row: Row,
  grid: Grid,
  ranks: MonthRanks,
  elevationM: Floats,
  temperatureC: Floats,
  summerC: Floats,
  precipitationMm: Floats,
  out: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    locate(ranks.grid, grid.x.lanes(cell), grid.y.lanes(cell), grid.z.lanes(cell));
    const meanC = temperatureC.lanes(cell);
    const warmestC = summerC.lanes(cell);
    const coldestC = meanC + interpolate(ranks.coldestC);
    const yearMm = precipitationMm.lanes(cell);
    const summerShare = interpolate(ranks.summerShare);
    const summerLowMm = yearMm * interpolate(ranks.driestSummer);
    const winterLowMm = yearMm * interpolate(ranks.driestWinter);
    const driestMm = least(summerLowMm, winterLowMm);
    const summerIsDrier = below(summerLowMm, winterLowMm);

    const drySummer =
      summerIsDrier &
      above(yearMm * interpolate(ranks.wettestWinter), summerLowMm * splat(3)) &
      below(summerLowMm, splat(40));
    const dryWinter = not(summerIsDrier) & above(yearMm * interpolate(ranks.wettestSummer), winterLowMm * splat(10));
    const rainKind = oneIf(drySummer) + oneIf(dryWinter) * splat(2);
    const isSnowy = not(above(coldestC, splat(-3)));
    const shortSummer = splat(2) + oneIf(isSnowy & not(drySummer) & below(coldestC, splat(-38)));
    const mildSummer = pick(below(meanC + interpolate(ranks.fourthWarmestC), splat(10)), shortSummer, splat(1));
    const heatKind = pick(below(warmestC, splat(22)), mildSummer, splat(0));
    const snowy = splat(18) + rainKind * splat(3) + oneIf(drySummer | dryWinter);
    let code = pick(isSnowy, snowy, splat(9) + rainKind * splat(3)) + heatKind;

    let tropical = splat(4) - oneIf(summerIsDrier);
    tropical = unless(tropical, not(below(yearMm, (splat(100) - driestMm) * splat(25))), 2);
    code = pick(below(coldestC, splat(18)), code, unless(tropical, not(below(driestMm, splat(60))), 1));

    const wetSeasons = oneIf(above(summerShare, splat(1.0 / 3))) + oneIf(above(summerShare, splat(2.0 / 3)));
    const drynessMm = meanC * splat(2) + wetSeasons * splat(14);
    const arid = splat(5) + oneIf(not(above(yearMm, drynessMm * splat(5)))) * splat(2) + oneIf(below(meanC, splat(18)));
    code = pick(below(yearMm, drynessMm * splat(10)), arid, code);
    code = unless(unless(code, below(warmestC, splat(10)), 30), below(warmestC, splat(0)), 29);
    out.setLanes(cell, pick(above(elevationM.lanes(cell), splat(0)), code, splat(0)));
  }
}
