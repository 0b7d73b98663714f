// The live screens' few icons. The phone cannot afford an icon library.
const PATHS = {
  check: 'M5 12.5l4.5 4.5L19 7.5',
  cross: 'M6 6l12 12M18 6L6 18',
  half: 'M5 12h14',
  clock: 'M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
  screen: 'M4 5h16v11H4zM9 20h6M12 16v4',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  cup: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.5 4.5 3.5 4.5M16 6h3.5c0 3-1.5 4.5-3.5 4.5M12 14v6M8.5 20h7',
  pause: 'M9 5v14M15 5v14',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  grip: 'M9 5v.5M15 5v.5M9 12v.5M15 12v.5M9 19v.5M15 19v.5',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  send: 'M12 19V5M6 11l6-6 6 6',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  hand: 'M8 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5a1.5 1.5 0 0 1 3 0v6-3a1.5 1.5 0 0 1 3 0v6a6 6 0 0 1-6 6h-1.5a6 6 0 0 1-5-2.7L4 13a1.5 1.5 0 0 1 2.5-1.5z',
  smile: 'M9 9.5v.5M15 9.5v.5M8.5 14.5a4.5 4.5 0 0 0 7 0M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
  sound: 'M4 10h3l5-5v14l-5-5H4zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12',
  silent: 'M4 10h3l5-5v14l-5-5H4zM16.5 10l4 4M20.5 10l-4 4',
  picture: 'M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1',
  alert: 'M12 7v6M12 16.5v.5M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
}

export type GlyphName = keyof typeof PATHS

/** Without a label it is decoration. */
export function Glyph({ name, label }: { name: GlyphName; label?: string }) {
  return (
    <svg viewBox="0 0 24 24" width="1em" height="1em" role="img" aria-label={label} aria-hidden={!label}>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.4"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  )
}
