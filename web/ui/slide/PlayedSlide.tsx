import { type CSSProperties, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { settled } from '#render/paint-element.ts'
import type { Setting } from '#render/painter.ts'
import { painterOf } from '#render/painters.ts'
import { paletteOf } from '#schema/design/look.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { type Box, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { headingOf, readingOrder } from '#schema/elements/reading-order.ts'
import { labelOf, textOf } from '#schema/elements/registry.ts'
import type { Scene } from '#schema/elements/scene.ts'
import unseen from '../unseen.module.css'
import { useHost } from './host.ts'
import { playedViewsOf } from './played-views.tsx'
import { SlideCanvas } from './SlideCanvas.tsx'
import classes from './slide.module.css'

/** What following a link to a slide does. Nothing, where that slide cannot be shown. */
type SlideLinks = (slideId: string) => (() => void) | undefined

const share = (part: number, whole: number) => `${(100 * part) / (whole || 1)}%`

const within = (whole: Size, { x, y, width, height }: Box): CSSProperties => ({
  left: share(x, whole.width),
  top: share(y, whole.height),
  width: share(width, whole.width),
  height: share(height, whole.height),
})

/** Without a name it is the rest of a link that wraps, and only there to be clicked. */
function Link({ href, name, style }: { href: string; name?: string; style?: CSSProperties }) {
  const naming =
    name === undefined ? { 'aria-hidden': true, tabIndex: -1 } : { 'aria-label': name.trim() || href }
  return (
    <a
      className={classes.link}
      style={style}
      href={href}
      target="_blank"
      rel="noopener noreferrer"
      {...naming}
    />
  )
}

interface PlayedProps {
  element: SlideElement
  setting: Setting
  /** Its level, if it is a heading. */
  heading?: number
  /** The page has the elements in reading order, and the pointer has to meet them from front to back. */
  layer: number
  toSlide?: SlideLinks
}

function Played({ element, setting, heading, layer, toSlide }: PlayedProps) {
  const { t } = useTranslation('live')
  const { frame, link } = element
  const { Spoken, isWords, Player } = playedViewsOf(element)
  const label = labelOf(element)
  const follow = link && 'slide' in link ? toSlide?.(link.slide) : undefined
  const spots = painterOf(element).hotspots?.(setting, element) ?? []
  function nameAt(index: number): string | undefined {
    const href = spots[index]?.href
    if (spots[index - 1]?.href === href) return undefined
    const end = spots.findIndex((spot, at) => at > index && spot.href !== href)
    const pieces = spots.slice(index, end < 0 ? undefined : end)
    return pieces.map(({ text, box }, at) => (box.y === pieces[at - 1]?.box.y ? text : ` ${text}`)).join('')
  }
  // A line that is all one link is read once, as that link.
  const isLink = follow || (link && 'url' in link) || nameAt(0)?.trim() === label.trim()
  const isLine = isWords && !heading && !label.includes('\n')
  return (
    <div
      className={classes.element}
      style={{ ...within(SLIDE_SIZE, frame), rotate: `${frame.rotation}deg`, zIndex: layer }}
    >
      {Spoken && textOf(element).trim() !== '' && !(isLink && isLine) && (
        <div className={unseen.unseen}>
          <Spoken {...{ element, heading }} />
        </div>
      )}
      {link && 'url' in link && <Link href={link.url} name={label} />}
      {follow && (
        <button type="button" className={classes.link} aria-label={label || t('toSlide')} onClick={follow} />
      )}
      {spots.map(({ box, href }, index) => (
        <Link key={`${box.x} ${box.y}`} href={href} name={nameAt(index)} style={within(frame, box)} />
      ))}
      {Player && <Player element={element} />}
    </div>
  )
}

interface PlayedSlideProps {
  scene: Scene
  toSlide?: SlideLinks
  /** Of the slide's title among the page's headings. */
  level?: number
}

/** A slide for its audience: the picture, and over it the links, the players and the text for screen readers. */
export function PlayedSlide({ scene, toSlide, level = 1 }: PlayedSlideProps) {
  const setting = { host: useHost(), palette: paletteOf(scene.look) }
  const { elements } = scene
  const [title, inOrder] = useMemo(() => {
    const read = readingOrder(elements)
    // A picture with no description may still have a credit to follow.
    const credited = elements.filter((each) => each.kind === 'image' && each.credit && !each.hidden)
    return [headingOf(elements), [...new Set([...read, ...credited])]] as const
  }, [elements])
  const levelOf = (element: SlideElement) =>
    element === title
      ? level
      : element.kind === 'text' && element.role === 'itemTitle'
        ? level + 1
        : undefined
  return (
    <div className={classes.picture}>
      <SlideCanvas scene={scene} />
      {inOrder.map((element) => {
        const layer = elements.indexOf(element)
        return (
          <Played
            key={element.id || layer}
            element={settled(setting, element)}
            heading={levelOf(element)}
            {...{ setting, layer, toSlide }}
          />
        )
      })}
    </div>
  )
}
