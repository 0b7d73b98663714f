import { Divider, Group, Menu } from '@mantine/core'
import {
  IconAlignCenter,
  IconAlignJustified,
  IconAlignLeft,
  IconAlignRight,
  IconCheck,
  IconLineHeight,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { TextStyle } from '#schema/deck/commands/text.ts'
import { FONT_CHOICES } from '#schema/design/fonts.ts'
import { ALIGNMENTS, FONT_SIZE, TEXT_FLAGS } from '#schema/elements/text/rich-text.ts'
import { ActionButton } from '../../features/editor/actions/ActionButton.tsx'
import { ColorButton, HighlightButton } from '../../features/editor/inspector/ColorField.tsx'
import { useDerived, useSetting, useWorkbench } from '../../features/editor/use-workbench.ts'
import { focusCanvas } from '../../features/editor/workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { fontName } from './font-name.ts'
import { applyMarks, applyStyle, formatOf } from './format.ts'

const ALIGN_ICONS = {
  left: IconAlignLeft,
  center: IconAlignCenter,
  right: IconAlignRight,
  justify: IconAlignJustified,
}
const LINE_HEIGHTS = [0.9, 1, 1.15, 1.25, 1.5, 2]

/** The toolbar's part for whatever text is selected. */
export function TextTools() {
  const { t } = useTranslation(['app', 'live'])
  const bench = useWorkbench()
  const { fonts } = useSetting().palette
  const format = useDerived(formatOf)
  if (!format) return null

  function backToText(): void {
    const editor = bench.view.getState().textEditor
    if (editor) editor.view.focus()
    else focusCanvas()
  }
  function apply(style: Partial<TextStyle>): void {
    applyStyle(bench, style)
    backToText()
  }

  return (
    <Group gap={0} wrap="nowrap">
      <Divider orientation="vertical" mx={4} my={6} />
      <Choice
        size="xs"
        w={112}
        styles={{ input: { textOverflow: 'ellipsis' } }}
        aria-label={t('text.font')}
        values={FONT_CHOICES}
        value={format.font}
        nameOf={(font) => fontName(t, font, fonts)}
        onChange={(font) => apply({ font })}
      />
      <ActionButton id="smaller" size={26} />
      <NumberField
        size="xs"
        w={44}
        hideControls
        styles={{ input: { padding: 0, textAlign: 'center' } }}
        aria-label={t('text.size')}
        value={format.size}
        range={FONT_SIZE}
        waits={() => true}
        onKeyUp={({ key }) => (key === 'Enter' || key === 'Escape') && backToText()}
        onChange={(size) => applyStyle(bench, { size })}
      />
      <ActionButton id="larger" size={26} />
      {format.rich && TEXT_FLAGS.map((flag) => <ActionButton key={flag} id={flag} pressed={format[flag]} />)}
      {format.rich && (
        <>
          <ActionButton id="superscript" pressed={format.script === 'super'} />
          <ActionButton id="subscript" pressed={format.script === 'sub'} />
        </>
      )}
      <ColorButton
        label={t('text.color')}
        value={format.color}
        onChange={(color) => applyStyle(bench, { color })}
        onClose={backToText}
      />
      {format.rich && (
        <HighlightButton
          value={format.highlight ?? null}
          onChange={(highlight) => applyMarks(bench, { highlight })}
          onClose={backToText}
        />
      )}
      <Divider orientation="vertical" mx={4} my={6} />
      <Menu returnFocus={false}>
        <Menu.Target>
          <IconButton size={28} icon={ALIGN_ICONS[format.align]} label={t('text.align')} />
        </Menu.Target>
        <Menu.Dropdown>
          {ALIGNMENTS.map((align) => {
            const Glyph = ALIGN_ICONS[align]
            return (
              <Menu.Item key={align} leftSection={<Glyph size={18} />} onClick={() => apply({ align })}>
                {t(`text.alignments.${align}`)}
              </Menu.Item>
            )
          })}
        </Menu.Dropdown>
      </Menu>
      {format.rich && (
        <>
          <Menu returnFocus={false}>
            <Menu.Target>
              <IconButton size={28} icon={IconLineHeight} label={t('text.lineHeight')} />
            </Menu.Target>
            <Menu.Dropdown>
              {LINE_HEIGHTS.map((lineHeight) => (
                <Menu.Item
                  key={lineHeight}
                  leftSection={<IconCheck size={16} opacity={lineHeight === format.lineHeight ? 1 : 0} />}
                  onClick={() => apply({ lineHeight })}
                >
                  {t('live:number', { value: lineHeight })}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
          <ActionButton id="bullets" pressed={format.list === 'bullet'} />
          <ActionButton id="numbers" pressed={format.list === 'number'} />
          <ActionButton id="outdent" />
          <ActionButton id="indent" />
          <ActionButton id="link" pressed={format.link !== undefined} />
        </>
      )}
    </Group>
  )
}
