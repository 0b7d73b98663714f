import { Group, SimpleGrid, Switch } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { SlideElement } from '#schema/elements/element.ts'
import { type CommonProps, LINE_STYLES, RANGES } from '#schema/elements/element-props.ts'
import { viewsOf } from '../../../elements/registry.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { NumberField } from '../../../ui/NumberField.tsx'
import { useWorkbench } from '../use-workbench.ts'
import { ColorField } from './ColorField.tsx'
import { Optional, PercentField, ShadowFields } from './effect-fields.tsx'
import { FillField } from './FillField.tsx'

type Border = NonNullable<CommonProps['border']>

/** As they lie on the slide, each with its index in `radius`. */
const CORNERS = [
  ['topLeft', 0],
  ['topRight', 1],
  ['bottomLeft', 3],
  ['bottomRight', 2],
] as const

function BorderFields({ border, onChange }: { border: Border; onChange(changes: Partial<Border>): void }) {
  const { t } = useTranslation()
  return (
    <>
      <ColorField label={t('style.color')} value={border.color} onChange={(color) => onChange({ color })} />
      <Group grow gap="xs" align="flex-start">
        <NumberField
          label={t('style.thickness')}
          value={border.width}
          range={RANGES.stroke}
          decimals={1}
          onChange={(width) => onChange({ width })}
        />
        <Choice
          label={t('style.dash')}
          values={LINE_STYLES}
          value={border.style}
          nameOf={(style) => t(`style.dashes.${style}`)}
          onChange={(style) => onChange({ style })}
        />
      </Group>
    </>
  )
}

function RadiusFields({ radius }: Pick<CommonProps, 'radius'>) {
  const { t } = useTranslation()
  const { change } = useWorkbench()
  const [asked, setAsked] = useState(false)
  const [first] = radius
  const apart = asked || new Set(radius).size > 1
  const setAll = (each: number) => change({ radius: [each, each, each, each] })
  return (
    <>
      {apart ? (
        <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
          {CORNERS.map(([name, at]) => (
            <NumberField
              key={name}
              label={t(`style.corners.${name}`)}
              value={radius[at]}
              range={RANGES.radius}
              onChange={(own) => change({ radius: radius.with(at, own) as typeof radius })}
            />
          ))}
        </SimpleGrid>
      ) : (
        <NumberField
          label={t('style.radius')}
          value={first}
          range={RANGES.radius}
          step={4}
          onChange={setAll}
        />
      )}
      <Switch
        label={t('style.cornersApart')}
        checked={apart}
        onChange={() => {
          setAsked(!apart)
          if (apart) setAll(first)
        }}
      />
    </>
  )
}

/** Shows the first selected element's style, and changes all of them. */
export function StyleFields({ element }: { element: SlideElement }) {
  const { t } = useTranslation()
  const { change } = useWorkbench()
  const views = viewsOf(element)
  const { isStroke } = views
  const stroke = isStroke && element.border
  const hasCorners = views.hasCorners?.(element) ?? !isStroke
  return (
    <>
      {stroke ? (
        <BorderFields border={stroke} onChange={(changes) => change({ border: { ...stroke, ...changes } })} />
      ) : (
        <>
          <FillField
            label={t('fill.title')}
            none={t('fill.none')}
            initial="surface"
            value={element.fill}
            onChange={(fill) => change({ fill })}
          />
          <Optional
            label={t('style.border')}
            value={element.border}
            initial={{ color: 'text', width: 3, style: 'solid' }}
            onChange={(border) => change({ border })}
          >
            {(border, set) => <BorderFields border={border} onChange={set} />}
          </Optional>
        </>
      )}
      <Optional
        label={t('style.shadow')}
        value={element.shadow}
        initial={{ x: 0, y: 10, blur: 28, spread: 0, inset: false, color: '#00000073' }}
        onChange={(shadow) => change({ shadow })}
      >
        {(shadow, set) => (
          <>
            <ShadowFields shadow={shadow} onChange={set} />
            {!isStroke && (
              <Group grow gap="xs" align="flex-end">
                <NumberField
                  label={t('style.spread')}
                  value={shadow.spread}
                  range={RANGES.offset}
                  onChange={(spread) => set({ spread })}
                />
                <Switch
                  mb={6}
                  label={t('style.inset')}
                  checked={shadow.inset}
                  onChange={() => set({ inset: !shadow.inset })}
                />
              </Group>
            )}
          </>
        )}
      </Optional>
      {hasCorners && <RadiusFields key={element.id} radius={element.radius} />}
      <PercentField
        label={t('style.opacityPercent')}
        value={element.opacity}
        onChange={(opacity) => change({ opacity })}
      />
    </>
  )
}
