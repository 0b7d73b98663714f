import { Button, CloseButton, Group, Input, Stack } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'

interface KeyListProps<Row> {
  initial: readonly Row[]
  blank: Row
  onChange(rows: Row[]): void
  /** A row's fields. A row that has just been added should take the focus. */
  children(row: Row, place: { number: number; isNew: boolean }, change: (row: Row) => void): ReactNode
}

/** A key that is a list of typed answers. It keeps the rows, since a half-typed one is not in the key. */
export function KeyList<Row>({ initial, blank, onChange, children }: KeyListProps<Row>) {
  const { t } = useTranslation()
  const [rows, setRows] = useState(() =>
    (initial.length > 0 ? initial : [blank]).map((row, id) => ({ id, row, isNew: false })),
  )
  function write(next: typeof rows): void {
    setRows(next)
    onChange(next.map(({ row }) => row))
  }
  return (
    <Stack gap="xs" role="group" aria-label={t('keyEditor.accepted')}>
      <Input.Label labelElement="div">{t('keyEditor.accepted')}</Input.Label>
      {rows.map(({ id, row, isNew }, at) => (
        <Group key={id} gap="xs" wrap="nowrap" align="flex-start">
          {children(row, { number: at + 1, isNew }, (changed) =>
            write(rows.with(at, { id, isNew, row: changed })),
          )}
          <CloseButton
            size="lg"
            aria-label={t('onSlide.removeAccepted', { number: at + 1 })}
            disabled={rows.length === 1}
            onClick={() => write(rows.toSpliced(at, 1))}
          />
        </Group>
      ))}
      <Button
        variant="default"
        leftSection={<IconPlus size={16} />}
        disabled={rows.length >= LIMITS.repairedAnswers}
        onClick={() => write([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, row: blank, isNew: true }])}
      >
        {t('onSlide.addAccepted')}
      </Button>
    </Stack>
  )
}
