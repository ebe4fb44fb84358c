export const WATER_SETTINGS = {};
