import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import { IconArrowLeft } from '@tabler/icons-react'
import { useMemo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { listTemplateSlides, listTemplates } from '#schema/api/templates.ts'
import { draftsOf, type Slide } from '#schema/deck/deck.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { useCall } from '../../../app/api.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { usePages } from '../../../ui/use-pages.ts'
import { insertLayout, insertSlides } from '../actions/insert.ts'
import { useDeck, useWorkbench } from '../use-workbench.ts'
import { Fields } from './Fields.tsx'
import { Fold, Folds } from './Folds.tsx'
import { LayoutGrid } from './LayoutGrid.tsx'
import { SceneButton } from './SceneButton.tsx'

const PAGE_SIZE = 10

type Template = { id: number; name: string }

/** Shown as they will look in this deck. */
function TemplateSlides({ slides }: { slides: Slide[] }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const design = useDeck(designOf)
  const scenes = useMemo(
    () => slides.map((slide) => ({ slide, scene: sceneOf(design, slide) })),
    [slides, design],
  )
  return (
    <Fields>
      <Button variant="light" onClick={() => insertSlides(bench, draftsOf(slides))}>
        {t('templates.addAll', { count: slides.length })}
      </Button>
      <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
        {scenes.map(({ slide, scene }) => (
          <SceneButton
            key={slide.id}
            scene={scene}
            name={slide.title || t(`slideTypes.${slide.type}.name`)}
            onClick={() => insertSlides(bench, draftsOf([slide]))}
          />
        ))}
      </SimpleGrid>
    </Fields>
  )
}

function OpenTemplate({ template, onBack }: { template: Template; onBack(): void }) {
  const { t } = useTranslation()
  const query = useCall(listTemplateSlides, { query: { presentation_id: template.id } })
  return (
    <Stack gap="xs">
      <Group gap="xs" wrap="nowrap">
        <IconButton icon={IconArrowLeft} label={t('templates.back')} onClick={onBack} />
        <Text fw={600} size="sm" truncate>
          {template.name}
        </Text>
      </Group>
      <Loaded query={query}>{({ slides }) => <TemplateSlides slides={slides} />}</Loaded>
    </Stack>
  )
}

function Templates({ onOpen }: { onOpen(template: Template): void }) {
  const { query, pages } = usePages(PAGE_SIZE)
  const list = useCall(listTemplates, { query }, { paged: true })
  return (
    <Loaded query={list}>
      {({ presentations, totalCount }) => (
        <>
          <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
            {presentations.map((deck) => (
              <SceneButton key={deck.id} scene={deck.cover} name={deck.name} onClick={() => onOpen(deck)} />
            ))}
          </SimpleGrid>
          <Pages {...pages} totalCount={totalCount} />
        </>
      )}
    </Loaded>
  )
}

export function TemplatesTab() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [template, setTemplate] = useState<Template>()
  if (template) return <OpenTemplate template={template} onBack={() => setTemplate(undefined)} />
  return (
    <Folds>
      <Fold name="newLayout" title={t('templates.layouts')}>
        <Fields>
          <LayoutGrid onPick={(layout) => insertLayout(bench, layout)} />
        </Fields>
      </Fold>
      <Fold name="decks" title={t('templates.decks')}>
        <Templates onOpen={setTemplate} />
      </Fold>
    </Folds>
  )
}
