import { Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core'
import { IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { deleteSection, renameSection, shiftSection } from '#schema/deck/commands/outline.ts'
import { type Section, slidesIn } from '#schema/deck/deck.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { SLIDE_ACTIONS } from '../actions/slides.ts'
import { useDeck, useSlide, useWorkbench, useWritable } from '../use-workbench.ts'

function SectionCard({ section, isFirst, isLast }: { section: Section; isFirst: boolean; isLast: boolean }) {
  const { t } = useTranslation()
  const { opened, showSlides } = useWorkbench()
  const writable = useWritable()
  const { id, name, start } = section
  const slideIds = useDeck((deck) => slidesIn(deck, id).map((slide) => slide.id))
  // Kept while typing, because the stored name is trimmed.
  const [typed, setTyped] = useState<string>()
  return (
    <Paper component="li" withBorder p="xs">
      <TextInput
        aria-label={t('sections.name')}
        data-section={id}
        placeholder={t('sections.untitled')}
        maxLength={LIMITS.labelLength}
        readOnly={!writable}
        value={typed ?? name}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value)
          opened.edit((doc) => renameSection(doc, id, value))
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Group gap={0} mt={4} wrap="nowrap">
        <Button
          variant="subtle"
          size="compact-sm"
          fw={500}
          mr="auto"
          disabled={slideIds.length === 0}
          onClick={() => showSlides(slideIds)}
        >
          {slideIds.length > 1
            ? t('sections.range', { from: start + 1, to: start + slideIds.length })
            : t(slideIds.length > 0 ? 'link.toSlide' : 'sections.noSlides', { number: start + 1 })}
        </Button>
        {writable && (
          <>
            <IconButton
              size={30}
              icon={IconArrowUp}
              label={t('sections.up', { name })}
              disabled={isFirst}
              onClick={() => opened.step((doc) => shiftSection(doc, id, -1))}
            />
            <IconButton
              size={30}
              icon={IconArrowDown}
              label={t('sections.down', { name })}
              disabled={isLast}
              onClick={() => opened.step((doc) => shiftSection(doc, id, 1))}
            />
            <IconButton
              size={30}
              icon={IconTrash}
              label={t('sections.delete', { name })}
              onClick={() => opened.step((doc) => deleteSection(doc, id))}
            />
          </>
        )}
      </Group>
    </Paper>
  )
}

export function SectionsTab() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const sections = useDeck((deck) => deck.sections)
  const canAdd = [useWritable(), useSlide((slide) => slide !== undefined)].every(Boolean)
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {t('sections.about')}
      </Text>
      <Stack component="ol" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
        {sections.map((section, at) => (
          <SectionCard
            key={section.id}
            section={section}
            isFirst={at === 0}
            isLast={at === sections.length - 1}
          />
        ))}
      </Stack>
      {canAdd && (
        <Button
          variant="light"
          leftSection={<IconPlus size={18} />}
          onClick={() => SLIDE_ACTIONS.addSection.run(bench)}
        >
          {t('actions.addSection')}
        </Button>
      )}
    </Stack>
  )
}
