/** Which of the eight answer colours a section takes. The last touches the first, and must not match it. */
export const colorIndex = (index: number, count: number): number =>
  index > 0 && index === count - 1 && index % 8 === 0 ? 3 : index % 8
