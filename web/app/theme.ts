import { type CSSVariablesResolver, createTheme } from '@mantine/core'

export const theme = createTheme({
  fontFamily: 'var(--font)',
  headings: {
    fontFamily: 'var(--font)',
    fontWeight: '700',
    sizes: { h1: { fontSize: '1.75rem', lineHeight: '1.25' } },
  },
  primaryColor: 'accent',
  primaryShade: { light: 6, dark: 6 },
  colors: {
    accent: [
      '#f1f0fe',
      '#e2e0fc',
      '#c6c2f8',
      '#aaa3f5',
      '#9189f2',
      '#6c61e8',
      '#5145e0',
      '#4438c9',
      '#382ea6',
      '#2c2582',
    ],
    dark: [
      '#ececf3',
      '#c9c9d6',
      '#a5a5b8',
      '#77778c',
      '#3d3d4e',
      '#32323f',
      '#262632',
      '#1c1c26',
      '#14141c',
      '#0e0e14',
    ],
  },
  spacing: {
    xs: 'var(--space-2)',
    sm: 'var(--space-3)',
    md: 'var(--space-4)',
    lg: 'var(--space-5)',
    xl: 'var(--space-6)',
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Modal: {
      defaultProps: { centered: true, radius: 'lg', padding: 'lg' },
      styles: { title: { fontSize: '1.125rem', fontWeight: 700, lineHeight: 1.25 } },
    },
    Alert: { styles: { closeButton: { minWidth: 24, minHeight: 24 } } },
    // A reader cannot change the values, and still has to make them out.
    Input: { styles: { input: { opacity: 1 } } },
    Checkbox: { styles: { input: { borderColor: 'var(--mantine-color-placeholder)' } } },
    Radio: { styles: { radio: { borderColor: 'var(--mantine-color-placeholder)' } } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 400 } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
  },
})

/** Our surfaces, and Mantine's greys and reds made dark enough for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--page': '#f6f6fa',
    '--line': '#e3e3ec',
    '--good': '#0a7046',
    '--middling': '#855700',
    '--mantine-color-text': '#1b1b29',
    '--mantine-color-dimmed': '#5f5f73',
    '--mantine-color-placeholder': '#6f6f82',
    '--mantine-color-disabled-color': '#77778c',
    '--mantine-color-error': '#c22a3f',
    '--mantine-color-teal-light-color': 'var(--good)',
    '--mantine-color-yellow-light-color': 'var(--middling)',
  },
  dark: {
    '--page': 'var(--mantine-color-dark-8)',
    '--line': 'var(--mantine-color-dark-5)',
    '--good': '#3ddc97',
    '--middling': 'var(--gold)',
    '--mantine-color-dimmed': '#adadbf',
    '--mantine-color-placeholder': 'var(--mantine-color-dark-2)',
    '--mantine-color-disabled-color': '#8d8da2',
    '--mantine-color-error': 'var(--wrong)',
    '--mantine-color-accent-light': 'var(--mantine-color-accent-9)',
    '--mantine-color-accent-light-hover': 'var(--mantine-color-accent-8)',
    '--mantine-color-gray-light': 'var(--mantine-color-dark-6)',
    '--mantine-color-anchor': 'var(--mantine-color-accent-3)',
  },
})
