/** Every colour has a contrast of 4.5 or more with its ground. */
export const CODE_COLORS = {
  dark: {
    ground: '#171a24',
    plain: '#e8eaf2',
    keyword: '#ff8fa3',
    string: '#9fdf9a',
    number: '#ffbb70',
    comment: '#9aa1b5',
    name: '#cfb0ff',
    type: '#7cc7ff',
  },
  light: {
    ground: '#f4f5f9',
    plain: '#1d2030',
    keyword: '#b8173f',
    string: '#17692c',
    number: '#9a4a00',
    comment: '#5d6478',
    name: '#6a35c2',
    type: '#0a58b0',
  },
}

export type Role = Exclude<keyof typeof CODE_COLORS.dark, 'ground'>

export interface Token {
  text: string
  role: Role
}

/** Code's size within a sentence, and as a block within a text, as shares of that text's. */
export const CODE_SIZES = { code: 0.92, listing: 0.75 }
/** Less than the font's own height, so that the grounds of a block's lines overlap. */
export const CODE_LEADING = 1.2
export const TAB_COLUMNS = 4
