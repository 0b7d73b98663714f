/**
 * Runs in the browser. Gives each text that can be seen, with what is wrong with its place, if anything:
 * `shortened` with an ellipsis, `cut` by a box that hides the rest, `spilled` out of its own button or card,
 * or `broken` in the middle of a word. `sideways` lists what has to be scrolled sideways as a whole.
 */
export function readPage() {
  const SLACK = 1.5
  const texts: { text: string; fault?: string }[] = []
  const dialogs = [...document.querySelectorAll('[role=dialog][aria-modal=true]')]
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  const hasSurface = (style: CSSStyleDeclaration) =>
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' || Number.parseFloat(style.borderRightWidth) > 0

  function placeFault(range: Range, parent: Element): string | undefined {
    const text = range.getBoundingClientRect()
    // A glyph's box is taller than its ink, and often than its line.
    const leading = SLACK + 0.35 * range.getClientRects()[0].height
    let [across, down, spilled, owned] = [true, true, false, false]
    for (let box: Element | null = parent; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box)
      if (style.display === 'inline' || style.display === 'contents') continue
      const { left, right, top, bottom, width } = box.getBoundingClientRect()
      // Kept for screen readers.
      if (width <= 1 && style.overflowX !== 'visible') return
      if (/auto|scroll/.test(style.overflowX)) across = false
      if (/auto|scroll/.test(style.overflowY)) down = false
      const outAcross = across && (text.left < left - SLACK || text.right > right + SLACK)
      const outDown = down && (text.top < top - leading || text.bottom > bottom + leading)
      if (outAcross && style.overflowX !== 'visible')
        return style.textOverflow === 'ellipsis' ? 'shortened' : 'cut'
      if (outDown && style.overflowY !== 'visible')
        return style.webkitLineClamp === 'none' ? 'cut' : 'shortened'
      if (!owned && hasSurface(style)) spilled = outAcross || outDown
      owned ||= hasSurface(style) || style.position === 'absolute'
      if (style.position === 'fixed') break
    }
    if (across && (text.left < -SLACK || text.right > innerWidth + SLACK)) return 'cut'
    if (spilled) return 'spilled'
    if (range.getClientRects().length === 1 || getComputedStyle(parent).hyphens === 'auto') return
    // An address has no good place for a break.
    if (/@|\//.test(range.toString())) return
    for (const { 0: word, index } of range.toString().matchAll(/\p{L}+/gu)) {
      const part = new Range()
      part.setStart(range.startContainer, index)
      part.setEnd(range.startContainer, index + word.length)
      if (new Set([...part.getClientRects()].map((line) => line.top)).size > 1) return 'broken'
    }
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const range = new Range()
    range.selectNodeContents(node)
    if (node.data.trim() && isShown(node.parentElement) && range.getClientRects().length > 0)
      texts.push({ text: node.data, fault: placeFault(range, node.parentElement) })
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d')
  for (const control of [...document.querySelectorAll('select, input[placeholder]')].filter(isShown)) {
    const text = control.selectedOptions?.[0]?.text ?? (control.value ? '' : (control.placeholder ?? ''))
    const { font, paddingLeft, paddingRight } = getComputedStyle(control)
    const room = control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight)
    ruler.font = font
    texts.push({ text, fault: ruler.measureText(text).width > room + SLACK ? 'shortened' : undefined })
  }

  const labels = [...document.querySelectorAll('[aria-label], [title], [alt]')].flatMap((element) =>
    ['aria-label', 'title', 'alt'].flatMap((name) => element.getAttribute(name) ?? []),
  )
  return {
    texts: [...texts, ...[document.title, ...labels].map((text) => ({ text }))],
    sideways: [document.documentElement, ...dialogs]
      .filter((box) => box.scrollWidth > Math.min(box.clientWidth, screen.width) + 1)
      .map((box) => box.role ?? 'page'),
    dialogs: dialogs.map(
      (each) => document.getElementById(each.getAttribute('aria-labelledby'))?.textContent,
    ),
  }
}
