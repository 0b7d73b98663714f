import type { CSSProperties } from 'react'
import { isDark, readableOn, withAlpha } from '#schema/design/color.ts'
import { fontOf } from '#schema/design/fonts.ts'
import { DEFAULT_LOOK, type Look, paletteOf } from '#schema/design/look.ts'
import { variables } from '../css-variables.ts'

/** A slide's look, for the style sheets under the element that has it. */
export function stageStyle(look: Look = DEFAULT_LOOK): CSSProperties {
  const { colors, fonts, answers, series } = paletteOf(look)
  const { background, surface, text, muted, highlight } = colors
  const dark = isDark(background)
  const values = [
    ...Object.entries({ background, surface, text, muted, highlight }).map(([name, hex]) => [
      `--stage-${name}`,
      hex,
    ]),
    ...answers.flatMap(({ fill, ink }, index) => [
      [`--answer-${index}`, fill],
      [`--answer-${index}-ink`, ink],
    ]),
    ...series.flatMap(({ fill, ink }, index) => [
      [`--series-${index}`, fill],
      [`--series-${index}-ink`, ink],
      [`--series-${index}-text`, readableOn(background, fill)],
    ]),
  ]
  return {
    ...Object.fromEntries(values),
    '--right': readableOn(background, dark ? '#3ddc97' : '#0b7a4b'),
    '--wrong': readableOn(background, dark ? '#ff8fa3' : '#c22a3f'),
    // A white answer needs an edge on a white slide.
    '--edge': `inset 0 0 0 1px ${withAlpha(text, 0.18)}`,
    '--stage-heading': fontOf('heading', fonts).family,
    '--stage-body': fontOf('body', fonts).family,
    colorScheme: dark ? 'dark' : 'light',
  }
}

export function answerColors(index: number): CSSProperties {
  return variables({ '--fill': `var(--answer-${index % 8})`, '--ink': `var(--answer-${index % 8}-ink)` })
}

export function seriesColors(index: number): CSSProperties {
  const series = `--series-${index % 8}`
  return variables({
    '--fill': `var(${series})`,
    '--ink': `var(${series}-ink)`,
    '--text': `var(${series}-text)`,
  })
}
