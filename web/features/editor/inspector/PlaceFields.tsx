import { Group, SimpleGrid } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { setFrames } from '#schema/deck/commands/elements.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { RANGES } from '#schema/elements/element-props.ts'
import { boundsOf, carried, type Frame, upright } from '#schema/elements/frame.ts'
import { viewsOf } from '../../../elements/registry.ts'
import { NumberField } from '../../../ui/NumberField.tsx'
import { ActionButton } from '../actions/ActionButton.tsx'
import { ALIGN_ACTIONS } from '../actions/elements.ts'
import { useWorkbench } from '../use-workbench.ts'

const SIZE = { ...RANGES.size, min: 1 }
const FIELDS = [
  ['x', RANGES.position],
  ['y', RANGES.position],
  ['width', SIZE],
  ['height', SIZE],
  ['rotation', { min: -360, max: 360 }],
] as const

/** One element's frame, or the box around several. */
export function PlaceFields({ elements }: { elements: readonly SlideElement[] }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const only = elements.length === 1 ? elements[0] : undefined
  const frame = only?.frame ?? upright(boundsOf(elements.map((element) => element.frame)))
  const isShown = (name: keyof Frame) =>
    only ? name !== 'height' || !viewsOf(only).isStroke : name !== 'rotation'

  function set(to: Frame): void {
    const frames = elements.map(({ id, frame: own }) => [id, only ? to : carried(own, frame, to)])
    bench.opened.edit((doc) => setFrames(doc, bench.selection().slideId, Object.fromEntries(frames)))
  }

  return (
    <>
      <Group gap={0} justify="space-between" wrap="nowrap">
        {ALIGN_ACTIONS.map((id) => (
          <ActionButton key={id} id={id} />
        ))}
      </Group>
      <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
        {FIELDS.filter(([name]) => isShown(name)).map(([name, range]) => (
          <NumberField
            key={name}
            label={t(`place.${name}`)}
            value={frame[name]}
            range={range}
            disabled={elements.every(({ locked }) => locked)}
            // On the way to "300", "3" would flatten the elements' sizes for good.
            waits={() => !only && range === SIZE}
            onChange={(value) => set({ ...frame, [name]: value })}
          />
        ))}
      </SimpleGrid>
    </>
  )
}
