export const CLIMATE_SETTINGS = {};
