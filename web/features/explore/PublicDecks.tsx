import { Alert, Button, Group, Text } from '@mantine/core'
import { IconCopy, IconEye } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useLocation, useNavigate } from 'react-router-dom'
import { type PublicDeck, previewPublic } from '#schema/api/explore.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Actions } from '../../ui/Actions.tsx'
import { Card, Cards } from '../../ui/Cards.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { toast } from '../../ui/toast.ts'
import { LaunchButton } from '../launch/LaunchButton.tsx'
import { PublicNote } from '../plans/PublicNote.tsx'
import { newDecksArePublic } from '../plans/use-limits.ts'
import { StillSlides } from '../sharing/StillSlides.tsx'

const copyOf = async ({ id }: PublicDeck, reuse: boolean) =>
  (await call(copyPresentation, { params: { id }, query: { reuse: String(reuse) } })).id

/** Sessions and their results belong to a deck of one's own, so presenting a public deck presents a copy. */
const launched = (deck: PublicDeck) => ({ deck: () => copyOf(deck, true), name: deck.name })

interface PreviewProps {
  deck: PublicDeck
  copying: boolean
  onCopy(): void
  onClose(): void
}

function Preview({ deck, copying, onCopy, onClose }: PreviewProps) {
  const { t } = useTranslation()
  const query = useCall(previewPublic, { query: { presentation_id: deck.id } })
  return (
    <Dialog title={deck.name} size="56rem" onClose={onClose}>
      <Group gap="xs" mb="md" align="flex-start">
        <Text size="sm" c="dimmed" flex="1 1 18rem" lineClamp={4}>
          {deck.description}
        </Text>
        <Actions>
          <Button variant="default" leftSection={<IconCopy size={18} />} loading={copying} onClick={onCopy}>
            {t('explore.copy')}
          </Button>
          <LaunchButton {...launched(deck)} size="sm" variant="filled" />
        </Actions>
      </Group>
      <PublicNote of="copy" mb="md" />
      {!deck.copy_keys && <Alert mb="md">{t('explore.noKeys')}</Alert>}
      <Loaded query={query}>{({ slides }) => <StillSlides slides={slides} around="21rem" />}</Loaded>
    </Dialog>
  )
}

export function PublicDecks({ decks }: { decks: readonly PublicDeck[] }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  // In the history, so that Back closes the preview.
  const { search, state } = useLocation()
  const shown = decks.find(({ id }) => id === Object(state).previewed)
  const show = ({ id }: PublicDeck) => navigate({ search }, { state: { previewed: id } })
  const copy = useChange(async (deck: PublicDeck) => {
    await navigate(`/editor/${await copyOf(deck, false)}`)
    toast('success', t(newDecksArePublic() ? 'limits.publicCopy' : 'explore.copied'))
  })
  return (
    <>
      <Cards>
        {decks.map((deck) => {
          const category = t(
            `categories.${CATEGORIES.find(({ id }) => id === deck.id_category)?.key ?? 'other'}`,
          )
          const details = [category, t('library.slides', { count: deck.slideCount }), deck.ownerName]
          const actions = [
            { icon: IconEye, label: t('explore.preview'), run: () => show(deck) },
            { icon: IconCopy, label: t('explore.copy'), run: () => copy.mutate(deck) },
          ]
          return (
            <Card
              key={deck.id}
              name={deck.name}
              picture={<SlidePicture scene={deck.cover} />}
              details={details.filter(Boolean).join(' · ')}
              open={() => show(deck)}
              menu={<ItemMenu name={deck.name} actions={actions} />}
            >
              <LaunchButton {...launched(deck)} />
            </Card>
          )
        })}
      </Cards>
      {shown && (
        <Preview
          deck={shown}
          copying={copy.isPending}
          onCopy={() => copy.mutate(shown)}
          onClose={() => navigate(-1)}
        />
      )}
    </>
  )
}
