import { Button, Group, Input, Switch, TextInput } from '@mantine/core'
import {
  IconChartArcs,
  IconChartBar,
  IconChartBubble,
  IconChartDonut,
  IconChartLine,
  IconChartPie,
  IconChartRadar,
  IconChartScatter,
  IconTable,
} from '@tabler/icons-react'
import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import { seriesColor } from '#render/elements/chart/datasets.ts'
import {
  CHART_TYPES,
  type ChartType,
  chartData,
  colorNames,
  isSliced,
} from '#schema/elements/chart/series.ts'
import type { Cells } from '#schema/elements/grid.ts'
import { newElement } from '#schema/elements/registry.ts'
import { FONT_SIZE } from '#schema/elements/text/rich-text.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { editAdded, insertAsBody } from '../../features/editor/actions/insert.ts'
import { ColorButton, ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { useSetting, useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { InsertMenu } from '../InsertMenu.tsx'
import { InsertOption } from '../InsertOption.tsx'
import type { ElementProps, ElementViews } from '../views.ts'
import { DataDialog } from './DataDialog.tsx'

const ICONS = {
  bar: IconChartBar,
  line: IconChartLine,
  pie: IconChartPie,
  doughnut: IconChartDonut,
  polar: IconChartArcs,
  radar: IconChartRadar,
  scatter: IconChartScatter,
  bubble: IconChartBubble,
}
const SAMPLE = ['12 8 30', '19 11 55', '15 17 20', '24 14 80', '21 22 45'].map((row) => row.split(' '))

function sampleOf(type: ChartType, t: TFunction): Cells {
  const numbered = [1, 2].map((number) => t('chart.series', { number }))
  const names =
    type === 'bubble' ? ['X', 'Y', t('chart.bubbleSize')] : numbered.slice(0, isSliced(type) ? 1 : 2)
  const labelOf = (number: number) => (type === 'scatter' ? String(number) : t('chart.item', { number }))
  return [
    [type === 'scatter' ? 'X' : '', ...names],
    ...SAMPLE.map((values, at) => [labelOf(at + 1), ...values.slice(0, names.length)]),
  ]
}

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <InsertMenu icon={IconChartBar} label={t('elements.chart')} columns={2}>
      {CHART_TYPES.map((chart) => (
        <InsertOption
          key={chart}
          icon={ICONS[chart]}
          label={t(`chart.types.${chart}`)}
          onClick={() =>
            editAdded(
              bench,
              insertAsBody(bench, newElement('chart', { chart, cells: sampleOf(chart, t) }), (room) => room),
            )
          }
        />
      ))}
    </InsertMenu>
  )
}

function Inspector({ element }: ElementProps<'chart'>) {
  const { t } = useTranslation()
  const { change, beginEditing } = useWorkbench()
  const { palette } = useSetting()
  const { chart, cells, colors } = element
  const names = colorNames(chart, chartData(cells))
  const switches = [
    'legend',
    'values',
    ...(chart === 'bar' ? (['horizontal', 'stacked'] as const) : []),
  ] as const
  return (
    <>
      <Button variant="light" leftSection={<IconTable size={16} />} onClick={() => beginEditing(element.id)}>
        {t('chart.editData')}
      </Button>
      <Choice
        label={t('chart.type')}
        values={CHART_TYPES}
        value={chart}
        nameOf={(type) => t(`chart.types.${type}`)}
        onChange={(type) => change({ chart: type })}
      />
      <TextInput
        label={t('chart.title')}
        maxLength={LIMITS.labelLength}
        value={element.title}
        onChange={({ currentTarget }) => change({ title: currentTarget.value })}
      />
      {switches.map((name) => (
        <Switch
          key={name}
          label={t(`chart.${name}`)}
          checked={element[name]}
          onChange={() => change({ [name]: !element[name] })}
        />
      ))}
      <Input.Wrapper label={t('chart.colors')} labelElement="div" size="xs">
        <Group gap={2}>
          {names.map((name, at) => (
            <ColorButton
              // biome-ignore lint/suspicious/noArrayIndexKey: a colour belongs to a place in the data
              key={at}
              label={t('chart.colorOf', { name: name || at + 1 })}
              value={colors[at] ?? seriesColor(element, at, palette.colors)}
              onChange={(color) =>
                change({ colors: names.map((_, each) => (each === at ? color : (colors[each] ?? null))) })
              }
            />
          ))}
        </Group>
      </Input.Wrapper>
      <Group grow gap="xs" align="flex-start">
        <NumberField
          label={t('text.size')}
          value={element.size}
          range={FONT_SIZE}
          onChange={(size) => change({ size })}
        />
        <ColorField label={t('text.color')} value={element.color} onChange={(color) => change({ color })} />
      </Group>
    </>
  )
}

export const chartViews: ElementViews<'chart'> = {
  icon: IconChartBar,
  resize: 'free',
  Insert,
  Inspector,
  Editor: DataDialog,
}
