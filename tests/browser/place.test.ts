import { expect, test } from 'vitest';
import { altitudeRadii, focalLength } from '../../src/app/page/globe/view.ts';
import { lifeAt, World } from '../../src/index.ts';
import { withWorld } from '../world/support.ts';
import { QUICK, useBrowser } from './support.ts';

const open = useBrowser();
const faunaInNode = (lifeSeed, ...place) =>
  withWorld(World.generate({ ...QUICK, lifeSeed }, { threads: 1 }), ({ landscape }) =>
    lifeAt(landscape, ...place).fauna.map(({ name }) => name),
  );

test('a click on the globe shows what lives there, and life can be rerolled', async () => {
  const app = await open({ view: '0,30' });
  const { page } = app;
  const fauna = () => page.getByRole('list', { name: 'Fauna' }).locator('strong').allInnerTexts();
  const where = () => page.locator('.place[aria-busy=false] .where strong').innerText();
  await app.rest();
  const { width, height } = page.viewportSize();
  const [north, east] = [20, 15].map((degrees) => (degrees * Math.PI) / 180);
  const px = focalLength(width, height) / (1 + altitudeRadii({ zoom: 1 }) - Math.cos(north) * Math.cos(east));
  await page.mouse.click(width / 2 + px * Math.cos(north) * Math.sin(east), height / 2 - px * Math.sin(north));
  const [latitude, longitude] = /([\d.]+)°N ([\d.]+)°E/
    .exec(await where())
    .slice(1)
    .map(Number);
  expect(Math.hypot(latitude - 20, longitude - 45)).toBeLessThan(1);
  expect(await fauna()).toEqual(await faunaInNode(0, latitude, longitude));

  await app.button('Reroll life').click();
  await expect.poll(fauna, { timeout: 20_000 }).toEqual(await faunaInNode(1, latitude, longitude));

  await page.keyboard.press('Escape');
  await page.locator('#globe').press('Enter');
  expect(await where()).toContain('0°N 30°E');
});
