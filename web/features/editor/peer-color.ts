/** Dark enough for white letters, and bright enough for a dark slide. */
const COLORS = ['#d6246e', '#0b8267', '#1a73d9', '#a23bd1', '#d13a1f', '#0a7f96', '#8a6d00', '#5f5ce6']

export const peerColor = ({ id }: { id: number }): string => COLORS[id % COLORS.length] ?? ''
