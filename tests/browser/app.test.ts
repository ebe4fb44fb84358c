import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { describe, expect, test } from 'vitest';
import { altitudeRadii, focalLength } from '../../src/app/page/globe/view.ts';
import { LAYERS, PRESETS, SETTINGS, World } from '../../src/index.ts';
import { workspace } from '../cli/support.ts';
import { driver, QUICK, staticHost, useBrowser } from './support.ts';

const open = useBrowser();
const { tellurion, path } = workspace();
const QUICK_FLAGS = Object.entries(QUICK).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
const hashOfFile = (file) => JSON.parse(tellurion('info', file, '--json').stdout).hash;
const PATIENTLY = { timeout: 20_000 };

async function inNode(settings, use) {
  const world = await World.generate({ ...QUICK, ...settings }, { threads: 1 });
  return use(world);
}
const hashes = {};
const nodeHash = (settings) =>
  (hashes[JSON.stringify(settings)] ??= inNode(settings, async (world) => (await world.info()).hash));

describe('the same world as in Node', () => {
  test('with threads', async () => {
    const app = await open({ level: 6, historyLevel: 6 });
    expect(await app.fact('Hash')).toBe(await nodeHash({ level: 6, historyLevel: 6 }));
    const cores = await app.page.evaluate(() => navigator.hardwareConcurrency);
    expect(Number(await app.fact('Threads'))).toBe(Math.min(cores, 8));
  });

  test('on one thread, from a sub-path of a host that does not isolate the page', async () => {
    const app = await open({}, { address: await staticHost() });
    expect(await app.fact('Hash')).toBe(await nodeHash());
    expect(await app.fact('Threads')).toBe('1');
  });

  test('a save goes from the app to the command line, and back', async () => {
    const app = await open();
    await app.rest();
    expect(await app.download(path('app.tellurion'))).toBe('Planet 3.tellurion');
    tellurion('generate', ...QUICK_FLAGS, '--out', 'cli.tellurion');
    expect(readFileSync(path('app.tellurion')).equals(readFileSync(path('cli.tellurion')))).toBe(true);

    tellurion('advance', 'app.tellurion', '--myr', '10', '--out', 'later.tellurion');
    await app.openFile(path('later.tellurion'));
    await expect.poll(app.age, PATIENTLY).toBe(30);
    expect(await app.fact('Hash')).toBe(hashOfFile('later.tellurion'));
  });
});

describe('the globe', () => {
  test('puts land and sea where the engine has them', async () => {
    const app = await open({ layer: 'drainage-area', view: '0,0' }, { draws: true });
    await app.rest();
    const colourAt = await app.globe();
    const { width, height } = app.page.viewportSize();
    const matches = await inNode({}, ({ landscape }) => {
      const found = { land: [], sea: [] };
      for (let latitude = -45; latitude <= 45; latitude += 5) {
        for (let longitude = -45; longitude <= 45; longitude += 5) {
          const [north, east] = [latitude, longitude].map((degrees) => (degrees * Math.PI) / 180);
          const depth = 1 + altitudeRadii({ zoom: 1 }) - Math.cos(north) * Math.cos(east);
          const px = focalLength(width, height) / depth;
          const [red, green, blue] = colourAt(
            Math.floor(width / 2 + px * Math.cos(north) * Math.sin(east)),
            Math.floor(height / 2 - px * Math.sin(north)),
          );
          const isGrey = blue > green && green > red && blue - red < 50;
          const direction = [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
          const isSea = landscape.elevationM[landscape.grid.cellAt(direction)] <= 0;
          found[isSea ? 'sea' : 'land'].push(isGrey === isSea);
        }
      }
      return found;
    });
    for (const samples of Object.values(matches)) {
      expect(samples.length).toBeGreaterThan(10);
      expect(samples.filter(Boolean).length / samples.length).toBeGreaterThan(0.85);
    }
  });

  test('shows every layer of the table, each with its legend', async () => {
    const app = await open({}, { draws: true });
    await app.rest();
    const oneOfEachStyle = ['natural', 'elevation', 'plate', 'discharge'];
    const pictures = new Set();
    for (const [name, { palette, unit }] of Object.entries(LAYERS)) {
      await app.field('Layer').selectOption(name);
      await app.rest();
      if (palette.kind === 'ramp') expect(await app.field('Legend').innerText()).toContain(unit);
      if (palette.kind === 'classes') expect(await app.field('Legend').locator('i').count()).toBeGreaterThan(0);
      if (!oneOfEachStyle.includes(name)) continue;
      const colourAt = await app.globe();
      pictures.add(
        String(
          Array.from({ length: 10_000 }, (_, at) => colourAt(100 + 2 * (at % 100), 140 + 2 * Math.floor(at / 100))),
        ),
      );
    }
    expect(pictures.size).toBe(oneOfEachStyle.length);
    expect(await app.page.getByRole('alert').count()).toBe(0);
  });

  test('turns and zooms, draws nothing at rest, and survives the loss of its context', async () => {
    const app = await open(
      {},
      {
        draws: true,
        reducedMotion: 'reduce',
        beforeLoad: () => {
          const { drawElements } = WebGL2RenderingContext.prototype;
          window.draws = 0;
          WebGL2RenderingContext.prototype.drawElements = function (...args) {
            window.draws++;
            drawElements.apply(this, args);
          };
        },
      },
    );
    const { page } = app;
    const row = async () => {
      const colourAt = await app.globe();
      return String(Array.from({ length: 300 }, (_, x) => colourAt(50 + x, 240)));
    };
    await app.rest();
    const rows = [await row()];
    const draws = await page.evaluate(() => window.draws);
    await page.waitForTimeout(400);
    expect(await page.evaluate(() => window.draws)).toBe(draws);

    await page.mouse.move(200, 240);
    for (const act of [
      () => page.keyboard.press('ArrowLeft'),
      () => page.keyboard.press('+'),
      () => page.mouse.wheel(0, -200),
      () =>
        page.mouse
          .down()
          .then(() => page.mouse.move(260, 240))
          .then(() => page.mouse.up()),
    ]) {
      await act();
      await expect.poll(row, PATIENTLY).not.toBe(rows.at(-1));
      rows.push(await row());
    }

    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
      context.loseContext();
      await lost;
      context.restoreContext();
    });
    await expect.poll(row, PATIENTLY).toBe(rows.at(-1));
  });
});

describe('making worlds', () => {
  test('pausing and playing on gives the world that one run gives', async () => {
    const app = await open({ historyMyr: 200 });
    await expect.poll(app.age, PATIENTLY).toBeGreaterThan(0);
    await app.page.keyboard.press('Space');
    await app.rest();
    const pausedMyr = await app.age();
    expect(pausedMyr).toBeLessThan(200);
    await app.button('Play').click();
    await expect.poll(app.age, PATIENTLY).toBeGreaterThan(pausedMyr);
    await app.button('Skip to the end').click();
    expect(await app.fact('Hash')).toBe(await nodeHash({ historyMyr: 200 }));
  });

  test('seed and level, by keyboard alone; the address then brings the world back', async () => {
    const app = await open();
    const { keyboard } = app.page;
    await app.rest();
    await keyboard.press('Tab');
    await keyboard.press('Tab');
    await keyboard.type('42\n');
    await app.page.waitForURL(/seed=42/);
    await app.field('Level').press('ArrowUp');
    await app.page.waitForURL(/level=4/);
    const hash = await nodeHash({ seed: 42, level: 4 });
    expect(await app.fact('Hash')).toBe(hash);
    await app.page.reload();
    expect(await app.fact('Hash')).toBe(hash);
  });

  test('the form has every setting, and a preset fills it in', async () => {
    const app = await open();
    await app.rest();
    await app.drawer('Settings');
    expect(await app.page.locator('.field').count()).toBe(Object.keys(SETTINGS).length);
    await app.button(PRESETS.archipelago.title).click();
    await app.page.getByText('Geology', { exact: true }).click();
    await app.field('History My').fill('10');
    await app.field('Land fraction').fill('1.5');
    await app.button('Make the planet').click();
    expect(await app.problem()).toMatch(/landFraction must be a number from 0 to 1, not 1.5/);
    await app.field('Land fraction').fill('0,25');
    await app.button('Make the planet').click();
    await app.page.waitForURL(/landFraction=0.25/);
    const settings = { ...PRESETS.archipelago.settings, historyLevel: 6, historyMyr: 10, landFraction: 0.25 };
    expect(await app.fact('Hash')).toBe(await nodeHash(settings));
  });

  test('every control fits a small phone', async () => {
    const app = await open(
      { layer: 'temperature' },
      { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true },
    );
    await app.rest();
    const hidden = await app.page.locator('button, input, select').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          return left < 0 || right > 320 || bottom > 560 || !control.contains(onTop);
        })
        .map(({ outerHTML }) => outerHTML),
    );
    expect(hidden).toEqual([]);
  });
});

describe('the timeline', () => {
  const LONG = { historyMyr: 200 };
  async function finished() {
    const app = await open(LONG, { reducedMotion: 'reduce' });
    await app.button('Skip to the end').click();
    await app.rest();
    return app;
  }

  test('a drag previews the past, and lets go on the very world that stopped there', async () => {
    const app = await finished();
    const { x, y, width, height } = await app.field('Timeline').boundingBox();
    await app.page.mouse.move(x + 0.9 * width, y + height / 2);
    await app.page.mouse.down();
    await app.page.mouse.move(x + 0.4 * width, y + height / 2, { steps: 5 });
    await app.page.getByText('Preview', { exact: true }).waitFor();
    await app.page.mouse.up();
    await app.rest();
    const ageMyr = await app.age();
    expect(Math.abs(ageMyr - 80)).toBeLessThan(6);
    expect(await app.fact('Hash')).toBe(await nodeHash({ historyMyr: ageMyr }));
    await app.field('Timeline').press('End');
    await app.rest();
    expect(await app.fact('Hash')).toBe(await nodeHash(LONG));
  });

  test('an event leads to its moment, from which the world goes on without hydrology', async () => {
    const app = await finished();
    await app.drawer('History');
    const expected = await inNode(LONG, async (world) => {
      const branch = await world.copyAt(world.events[0].ageMyr);
      branch.changeSettings({ hydrology: 0 });
      await branch.advance(LONG.historyMyr - branch.ageMyr);
      return { events: world.events, ...(await branch.info()) };
    });
    expect(await app.page.locator('.log li').count()).toBe(expected.events.length);
    await app.page.locator('.log button').first().click();
    await app.rest();
    expect(await app.age()).toBe(expected.events[0].ageMyr);
    await app.field('Hydrology from now on').uncheck();
    await app.page.getByText('Hydrology from on to off').waitFor();
    await app.button('Skip to the end').click();
    expect(await app.fact('Hash')).toBe(expected.hash);
    expect(expected.hash).not.toBe(await nodeHash(LONG));
  });
});

describe('saved worlds', () => {
  test('outlive the page, keep their names as text, and go only when the user confirms it', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const app = await open();
    const hash = await app.fact('Hash');
    await app.save(name);

    const otherTab = driver(await app.page.context().newPage());
    await otherTab.page.goto(app.page.url().replace('seed=3', 'seed=4'));
    await app.page.close();
    await otherTab.rest();
    await otherTab.save(name);
    expect(await otherTab.savedNames()).toEqual([name, name]);
    expect(await otherTab.page.locator('img').count()).toBe(0);

    await otherTab.button(`Delete ${name}`).first().click();
    expect(await otherTab.savedNames()).toHaveLength(2);
    await otherTab.button('Delete for good').click();
    await expect.poll(otherTab.savedNames).toHaveLength(1);
    await otherTab.page.locator('.worlds .open').click();
    await otherTab.page.waitForURL(/seed=3/);
    expect(await otherTab.fact('Hash')).toBe(hash);
  });

  test('full storage is reported, and leaves earlier saves whole', async () => {
    const app = await open();
    const devtools = await app.page.context().newCDPSession(app.page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(app.page.url()).origin, quotaSize: 2e6 });
    const hash = await app.fact('Hash');
    await app.save('First');
    const names = ['First'];
    while ((await app.page.getByRole('alert').count()) === 0 && names.length < 12) {
      names.unshift(`Copy ${names.length}`);
      await app.save(names[0]);
    }
    expect(await app.problem()).toMatch(/storage is full.*Download it/);
    await app.page.goto(app.page.url().replace('seed=3', 'seed=4'));
    await app.drawer('Worlds');
    await expect.poll(app.savedNames).toEqual(names.slice(1));
    await app.page.locator('.worlds .open').last().click();
    await app.page.waitForURL(/seed=3/);
    expect(await app.fact('Hash')).toBe(hash);
  });
});

describe('one clear message', () => {
  test('for a bad seed or a damaged file, and the open world stays', async () => {
    const app = await open();
    const hash = await app.fact('Hash');
    await app.page.keyboard.press('Escape');
    await app.field('Seed').fill('<b>moon</b>');
    await app.button('Go').click();
    expect(await app.problem()).toMatch(/^seed must be a whole number .* not "<b>moon<\/b>"/i);

    await app.download(path('whole.tellurion'));
    writeFileSync(path('cut.tellurion'), readFileSync(path('whole.tellurion')).subarray(0, 5000));
    await app.openFile(path('cut.tellurion'));
    await expect.poll(app.problem, PATIENTLY).toMatch(/^cut.tellurion is truncated or damaged/);
    expect(await app.fact('Hash')).toBe(hash);
  });

  test('for a link with an absurd setting', async () => {
    const app = await open({ level: 99 });
    expect(await app.problem()).toMatch(/link was not followed: level must be a whole number from 1 to 10/);
  });

  test('for a browser without WebGL2, which can still make worlds', async () => {
    const app = await open({}, { beforeLoad: 'HTMLCanvasElement.prototype.getContext = () => null' });
    expect(await app.problem()).toMatch(/no WebGL2/);
    expect(await app.fact('Hash')).toBe(await nodeHash());
  });

  test.skipIf(availableParallelism() < 2)('for a thread that cannot start', async () => {
    const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    const app = await open({}, { address: await staticHost({ headers, missing: /browser-thread/ }) });
    expect(await app.problem()).toMatch(/a compute thread could not start/);
  });
});
