import { Alert, Anchor, Button, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { generateDeck, getAiSettings } from '#schema/api/ai-decks.ts'
import { hasCode } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { call, refetch } from '../../../app/api.ts'
import { currentLanguage } from '../../../locales/i18n.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { DialogFooter } from '../../../ui/DialogFooter.tsx'
import { PublicNote } from '../../plans/PublicNote.tsx'
import { newDecksArePublic } from '../../plans/use-limits.ts'
import { BuyTokens } from '../BuyTokens.tsx'
import { keep } from '../kept-generations.ts'
import { LanguageChoice } from '../LanguageChoice.tsx'
import { Price } from '../Price.tsx'
import type { AiSettings } from '../WithAi.tsx'
import { closeAiDeck, useDeckOrder } from './order.ts'
import { TemplateChoice } from './TemplateChoice.tsx'

function follow(id: string): void {
  keep(() => ({ deck: { id, view: 'dialog' } }))
  closeAiDeck()
}

export function DeckForm({ settings }: { settings: AiSettings }) {
  const { t } = useTranslation()
  const { running, sources, templates } = settings
  const order = useDeckOrder()
  const { topic, num = settings.num[0] ?? 0, template = templates[0]?.id } = order
  const { lang = currentLanguage(), source = sources[0] ?? 'none' } = order
  const set = useDeckOrder.setState
  const cost = settings.limits.num[num]?.[source] ?? 0
  const { length } = cleanLine(topic)
  const isReady =
    length >= LIMITS.topicMin && length <= LIMITS.topicLength && cost <= settings.aiTokens && !running
  const start = useMutation({
    mutationFn: () =>
      call(generateDeck, {
        query: {},
        body: {
          topic,
          num,
          lang,
          id_ai_templates: template,
          source_image: source,
          visible: newDecksArePublic(),
        },
      }),
    onSuccess: ({ generationUuid }) => follow(generationUuid),
    onSettled: () => void refetch(getAiSettings),
  })

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (isReady) start.mutate()
      }}
    >
      <Stack>
        <TextInput
          size="md"
          autoFocus
          label={t('ai.deck.topic')}
          description={t('ai.deck.topicAbout', { min: LIMITS.topicMin, max: LIMITS.topicLength })}
          placeholder={t('ai.deck.topicExample')}
          error={length > LIMITS.topicLength && t('errors.topic_length')}
          data-autofocus
          value={topic}
          onChange={({ currentTarget }) => set({ topic: currentTarget.value })}
        />
        <PublicNote />
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" verticalSpacing="xs">
          <Choice
            label={t('ai.deck.slides')}
            values={settings.num}
            value={num}
            nameOf={String}
            onChange={(count) => set({ num: count })}
          />
          <LanguageChoice value={lang} onChange={(code) => set({ lang: code })} />
          <Choice
            label={t('ai.deck.pictures')}
            values={sources}
            value={source}
            nameOf={(each) => t(`ai.deck.sources.${each}`)}
            onChange={(each) => set({ source: each })}
          />
        </SimpleGrid>
        {running && (
          <Alert color="yellow" role="note">
            {t('ai.deck.running')}{' '}
            <Anchor
              component="button"
              type="button"
              inherit
              underline="always"
              onClick={() => follow(running)}
            >
              {t('ai.deck.showRunning')}
            </Anchor>
          </Alert>
        )}
        {/* Last, since a grid that the footer cuts off plainly scrolls, and a hidden row of fields does not. */}
        <TemplateChoice templates={templates} value={template} onChange={(id) => set({ template: id })} />
        <DialogFooter>
          <Stack w="100%" gap="xs">
            <Price cost={cost} />
            {hasCode(start.error, 'ai_free_cap') && <BuyTokens />}
          </Stack>
          <Button variant="default" onClick={closeAiDeck}>
            {t('cancel')}
          </Button>
          <Button
            type="submit"
            leftSection={<IconSparkles size={18} />}
            disabled={!isReady}
            loading={start.isPending}
          >
            {t('ai.deck.generate')}
          </Button>
        </DialogFooter>
      </Stack>
    </form>
  )
}
