import { Group, Switch } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { PLAIN_RULE } from '#render/elements/table/rules.ts'
import { inkFor } from '#render/ink.ts'
import { type ElementChanges, setProps } from '#schema/deck/commands/elements.ts'
import { clearCellStyles } from '#schema/deck/commands/table.ts'
import { withAlpha } from '#schema/design/color.ts'
import { columnCount } from '#schema/elements/grid.ts'
import { SIDES } from '#schema/elements/table/cell-style.ts'
import type { Span } from '#schema/elements/table/merges.ts'
import { ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { useSetting, useWorkbench } from '../../features/editor/use-workbench.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import type { ElementProps } from '../views.ts'

/** The whole table's header, stripes and lines. Each takes away what single cells said instead, or it would not show. */
export function LookFields({ element }: ElementProps<'table'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { header, striped, headerFill, cells } = element
  const ink = inkFor(element.color, element.fill, useSetting().palette.colors)
  const rule = element.rule ?? {
    color: withAlpha(ink, PLAIN_RULE.alpha),
    width: PLAIN_RULE.width,
    style: 'solid',
  }
  const firstRow = { row: 0, column: 0, rows: 1, columns: columnCount(cells) }
  const change = (changes: ElementChanges, cleared: readonly string[], block?: Span) =>
    bench.opened.edit((doc) => {
      setProps(doc, bench.selection(), changes)
      clearCellStyles(doc, bench.refTo(element.id), cleared, block)
    })
  return (
    <>
      <Switch
        label={t('grid.header')}
        checked={header}
        onChange={() => change({ header: !header }, ['fill', 'color', 'bold'], firstRow)}
      />
      {header && (
        <ColorField
          label={t('grid.headerFill')}
          value={headerFill}
          onChange={(color) => change({ headerFill: color, headerColor: null }, ['fill', 'color'], firstRow)}
        />
      )}
      <Switch
        label={t('grid.striped')}
        checked={striped}
        onChange={() => bench.change({ striped: !striped })}
      />
      <Group grow gap="xs" align="flex-start">
        <ColorField
          label={t('grid.ruleColor')}
          value={rule.color}
          onChange={(color) =>
            change({ rule: { ...rule, color, width: rule.width || PLAIN_RULE.width } }, SIDES)
          }
        />
        <NumberField
          label={t('grid.ruleWidth')}
          value={rule.width}
          range={{ min: 0, max: 20 }}
          decimals={1}
          onChange={(width) => change({ rule: { ...rule, width } }, SIDES)}
        />
      </Group>
    </>
  )
}
