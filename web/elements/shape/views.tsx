import { ActionIcon, Tooltip } from '@mantine/core'
import { IconTriangleSquareCircle } from '@tabler/icons-react'
import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import type { PropsOf } from '#schema/elements/element.ts'
import { around, centreOf, SLIDE_BOX } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { SHAPE_NAMES, SHAPES, type ShapeName } from '#schema/elements/shape/shapes.ts'
import { insertElements } from '../../features/editor/actions/insert.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { InsertMenu } from '../InsertMenu.tsx'
import { TextBoxFields } from '../text/TextBoxFields.tsx'
import { TextOverlay } from '../text/TextOverlay.tsx'
import type { ElementProps, ElementViews } from '../views.ts'

const WIDE: ShapeName[] = [
  'rectangle',
  'parallelogram',
  'trapezoid',
  'arrow',
  'doubleArrow',
  'chevron',
  'speech',
]
const OFFERED = ['rectangle', 'rounded', ...SHAPE_NAMES.slice(1)] as const

function propsOf(name: (typeof OFFERED)[number]): Partial<PropsOf<'shape'>> {
  const shape = name === 'rounded' ? 'rectangle' : name
  const size = WIDE.includes(shape) ? { width: 340, height: 200 } : { width: 240, height: 240 }
  return {
    shape,
    fill: 'accent1',
    frame: around(centreOf(SLIDE_BOX), size),
    ...(name === 'rounded' && { radius: [32, 32, 32, 32] }),
  }
}

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <InsertMenu icon={IconTriangleSquareCircle} label={t('elements.shape')} columns={5}>
      {OFFERED.map((name) => (
        <Tooltip key={name} label={t(`shapes.${name}`)}>
          <ActionIcon
            variant="subtle"
            size={42}
            aria-label={t(`shapes.${name}`)}
            onClick={() => insertElements(bench, [newElement('shape', propsOf(name))])}
          >
            <svg
              viewBox="0 0 1 1"
              width={26}
              height={WIDE.includes(propsOf(name).shape ?? 'circle') ? 18 : 26}
              preserveAspectRatio="none"
              fill="currentColor"
              aria-hidden="true"
            >
              {name === 'rounded' ? (
                <rect width={1} height={1} rx={0.2} ry={0.3} />
              ) : (
                <polygon points={SHAPES[name].corners.join(' ')} />
              )}
            </svg>
          </ActionIcon>
        </Tooltip>
      ))}
    </InsertMenu>
  )
}

function Inspector({ element }: ElementProps<'shape'>) {
  const { t } = useTranslation()
  const { change } = useWorkbench()
  return (
    <>
      <Choice
        label={t('style.form')}
        values={element.outline ? (['own', ...SHAPE_NAMES] as const) : SHAPE_NAMES}
        value={element.outline ? 'own' : element.shape}
        nameOf={(name) => t(`shapes.${name}`)}
        onChange={(shape) => shape !== 'own' && change({ shape, outline: null })}
      />
      <TextBoxFields element={element} />
    </>
  )
}

export const shapeViews: ElementViews<'shape'> = {
  icon: IconTriangleSquareCircle,
  resize: 'free',
  hasCorners: ({ shape }) => shape === 'rectangle',
  nameOf: ({ shape }) => i18next.t(`shapes.${shape}`),
  Insert,
  Inspector,
  Editor: TextOverlay,
}
