import { Button, Group, Switch } from '@mantine/core'
import { IconClearFormatting } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { formatText } from '#schema/deck/commands/text.ts'
import { RANGES } from '#schema/elements/element-props.ts'
import { PADDING, SPACING, TEXT_FITS, VERTICAL_ALIGNMENTS } from '#schema/elements/text/text-box.ts'
import { ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { Optional, ShadowFields } from '../../features/editor/inspector/effect-fields.tsx'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import type { ElementProps } from '../views.ts'
import { clearFormatting } from './format.ts'

export function TextBoxFields({ element }: ElementProps<'text' | 'shape'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { change, opened, selection } = bench
  const gap = element.body[1]?.spaceBefore
  return (
    <>
      <Group grow gap="xs" align="flex-start">
        <Choice
          label={t('text.valign')}
          values={VERTICAL_ALIGNMENTS}
          value={element.valign}
          nameOf={(valign) => t(`text.alignments.${valign}`)}
          onChange={(valign) => change({ valign })}
        />
        <NumberField
          label={t('text.padding')}
          value={element.insets ? Math.max(0, ...element.insets) : element.padding}
          range={PADDING}
          onChange={(padding) => change({ padding, insets: null })}
        />
      </Group>
      <Group grow gap="xs" align="flex-start">
        <Choice
          label={t('text.fit')}
          values={TEXT_FITS}
          value={element.fit}
          nameOf={(fit) => t(`text.fits.${fit}`)}
          onChange={(fit) => change({ fit })}
        />
        <NumberField
          label={t('text.spacing')}
          value={(gap === undefined ? element.spacing : gap / element.size) * 100}
          range={{ min: SPACING.min * 100, max: SPACING.max * 100 }}
          step={10}
          onChange={(percent) =>
            opened.edit((doc) => formatText(doc, selection(), { spacing: percent / 100 }))
          }
        />
      </Group>
      <Switch
        label={t('text.wrap')}
        checked={element.wrap}
        onChange={({ currentTarget }) => change({ wrap: currentTarget.checked })}
      />
      <Optional
        label={t('text.shadow')}
        value={element.textShadow}
        initial={{ x: 2, y: 3, blur: 6, color: '#00000099' }}
        onChange={(textShadow) => change({ textShadow })}
      >
        {(shadow, set) => <ShadowFields shadow={shadow} onChange={set} />}
      </Optional>
      <Optional
        label={t('text.stroke')}
        value={element.textStroke}
        initial={{ color: 'accent1', width: 2 }}
        onChange={(textStroke) => change({ textStroke })}
      >
        {(stroke, set) => (
          <Group grow gap="xs" align="flex-start">
            <ColorField label={t('style.color')} value={stroke.color} onChange={(color) => set({ color })} />
            <NumberField
              label={t('style.thickness')}
              value={stroke.width}
              range={RANGES.stroke}
              decimals={1}
              onChange={(width) => set({ width })}
            />
          </Group>
        )}
      </Optional>
      <Button
        variant="default"
        size="xs"
        leftSection={<IconClearFormatting size={16} />}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => clearFormatting(bench)}
      >
        {t('actions.clearFormatting')}
      </Button>
    </>
  )
}
