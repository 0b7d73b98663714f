import { Radio, SimpleGrid, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import type { AiSettings } from '../WithAi.tsx'
import classes from './deck.module.css'

interface TemplateChoiceProps {
  templates: AiSettings['templates']
  value: number | undefined
  onChange(id: number): void
}

export function TemplateChoice({ templates, value, onChange }: TemplateChoiceProps) {
  const { t } = useTranslation()
  return (
    <Radio.Group label={t('ai.deck.template')} value={String(value)} onChange={(id) => onChange(Number(id))}>
      <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs" verticalSpacing="xs" mt={4}>
        {templates.map(({ id, name, preview }) => (
          <Radio.Card key={id} value={String(id)} className={classes.template}>
            <SlidePicture scene={preview} />
            <span className={classes.name}>{name}</span>
          </Radio.Card>
        ))}
      </SimpleGrid>
      <Text size="sm" c="dimmed" mt={6} aria-live="polite">
        {templates.find(({ id }) => id === value)?.description}
      </Text>
    </Radio.Group>
  )
}
