/** The page's policy admits only the style sheets that carry this. */
export const STYLE_NONCE = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? ''

// Where Mantine's scroll lock looks for it.
Object.assign(window, { __webpack_nonce__: STYLE_NONCE })
