export const formulas = {}
