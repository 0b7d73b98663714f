import { Button, CloseButton, Group, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import type { app } from '../locales/en/app.ts'
import { Choice } from './Choice.tsx'
import { Notice } from './Notice.tsx'

const TYPING_MS = 250

interface Searching {
  value: string
  onChange(text: string): void
}

export function SearchField({ value, onChange, label }: Searching & { label: string }) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState(value)
  const sent = useRef(value)
  const send = useDebouncedCallback((text: string) => {
    sent.current = text
    onChange(text)
  }, TYPING_MS)
  // Only a change from elsewhere, such as a link, replaces what is being typed.
  useEffect(() => {
    if (value !== sent.current) setTyped(value)
    sent.current = value
  }, [value])
  function type(text: string): void {
    setTyped(text)
    send(text)
  }
  return (
    <TextInput
      role="searchbox"
      flex="1 1 14rem"
      aria-label={label}
      placeholder={label}
      maxLength={LIMITS.labelLength}
      leftSection={<IconSearch size={16} />}
      rightSection={typed && <CloseButton aria-label={t('lists.clearSearch')} onClick={() => type('')} />}
      value={typed}
      onChange={({ currentTarget }) => type(currentTarget.value)}
    />
  )
}

type SortName = keyof typeof app.lists.sorts

interface ListToolsProps<Sort> {
  searching?: Searching & { label: string }
  sorting?: { values: readonly Sort[]; value: Sort; onChange(sort: Sort): void }
  /** The list is of people, whose names are no titles. */
  people?: boolean
  children?: ReactNode
}

/** The row above a list. */
export function ListTools<Sort extends SortName>({
  searching,
  sorting,
  people,
  children,
}: ListToolsProps<Sort>) {
  const { t } = useTranslation()
  const nameOf = (sort: SortName) =>
    people && (sort === 'name' || sort === 'name-reverse')
      ? t(`lists.peopleSorts.${sort}`)
      : t(`lists.sorts.${sort}`)
  return (
    <Group gap="sm" mb="sm" justify="flex-end">
      {searching && <SearchField {...searching} />}
      {children}
      {sorting && (
        <Choice
          aria-label={t('lists.sort')}
          flex={{ base: '1 1 10rem', xs: 'none' }}
          nameOf={nameOf}
          {...sorting}
        />
      )}
    </Group>
  )
}

export function NothingFound({ onChange }: Searching) {
  const { t } = useTranslation()
  return (
    <Notice icon={IconSearch} title={t('lists.nothingFound')} text={t('lists.tryOtherWords')}>
      <Button variant="default" onClick={() => onChange('')}>
        {t('lists.showAll')}
      </Button>
    </Notice>
  )
}
