export const fairness = {}
