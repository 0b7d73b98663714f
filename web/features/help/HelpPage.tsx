import { Accordion, Anchor, Box, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { foldText, wordsOf } from '#schema/text.ts'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { useListing } from '../../ui/use-listing.ts'
import { SocialLinks } from '../home/SocialLinks.tsx'

/** Enough of a word to find its other forms. */
const STEM_LENGTH = 5

export function HelpPage() {
  const { t } = useTranslation()
  const { searching } = useListing()
  const stems = wordsOf(searching.value).map((word) => word.slice(0, STEM_LENGTH))
  const topics = Object.values(t('help.topics', { returnObjects: true }))
    .map(({ title, ...items }) => ({
      title,
      items: Object.values(items).filter(({ q, a }) =>
        stems.every((stem) => foldText(`${q} ${a}`).includes(stem)),
      ),
    }))
    .filter(({ items }) => items.length > 0)
  return (
    <Box maw="48rem">
      <PageHead title={t('menu.help')} text={t('help.about')} />
      <ListTools searching={{ ...searching, label: t('help.search') }} />
      {topics.length === 0 && <NothingFound {...searching} />}
      {topics.map(({ title, items }) => (
        <section key={title}>
          <Title order={2} size="h4" mt="lg" mb="sm">
            {title}
          </Title>
          <Accordion
            multiple
            variant="contained"
            order={3}
            styles={{ item: { background: 'var(--mantine-color-body)' } }}
          >
            {items.map(({ q, a }, index) => (
              <Accordion.Item key={q} value={String(index)}>
                <Accordion.Control>{q}</Accordion.Control>
                <Accordion.Panel>
                  <Text style={{ whiteSpace: 'pre-line' }}>{a}</Text>
                </Accordion.Panel>
              </Accordion.Item>
            ))}
          </Accordion>
        </section>
      ))}
      <SocialLinks />
      <Anchor href="/licenses.txt" target="_blank" size="sm" display="inline-block" mt="lg">
        {t('help.licences')}
      </Anchor>
    </Box>
  )
}
