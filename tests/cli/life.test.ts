import { expect, test } from 'vitest';
import { SMALL, workspace } from './support.ts';

const { tellurion } = workspace();
const infoOf = (file) => JSON.parse(tellurion('info', file, '--at', '10,20', '--json').stdout);

test("info --at lists a place's life, which can be rerolled alone", () => {
  tellurion('generate', ...SMALL, '--out', 'a.tellurion');
  const before = infoOf('a.tellurion');
  expect(before.at.flora).toBeGreaterThan(0);
  const { name, size, role, order, class: taxonClass } = before.life.fauna[0];
  const line = new RegExp(`Fauna:\\n +${name} +${size} +${role} +${taxonClass} > ${order}`);
  expect(tellurion('info', 'a.tellurion', '--at', '10,20').stdout).toMatch(line);

  tellurion('advance', 'a.tellurion', '--myr', '0', '--set', 'lifeSeed=1', '--out', 'b.tellurion');
  const after = infoOf('b.tellurion');
  expect([after.hash, after.at]).toEqual([before.hash, before.at]);
  expect(after.life).not.toEqual(before.life);
});
