const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const formatNumber = (value: number): string => NUMBER.format(value).replace('-', '−');

/** `axialTilt` and `ocean-world` become "Axial tilt" and "Ocean world". */
export function titleOf(name: string): string {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
  return words[0].toUpperCase() + words.slice(1);
}

export const formatPlace = ({ latitude, longitude }: { latitude: number; longitude: number }): string =>
  `${Math.abs(latitude)}°${latitude < 0 ? 'S' : 'N'} ${Math.abs(longitude)}°${longitude < 0 ? 'W' : 'E'}`;
