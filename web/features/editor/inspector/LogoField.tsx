import { Button, Group } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { listLogos } from '#schema/api/settings.ts'
import { setDeckSettings } from '#schema/deck/commands/deck.ts'
import { useCall } from '../../../app/api.ts'
import { choosePicture } from '../../../elements/image/choose-picture.ts'
import { DeckPicture } from '../../../ui/slide/DeckPicture.tsx'
import { useDeck, useWorkbench } from '../use-workbench.ts'
import classes from './inspector.module.css'

/** The deck's logo: a new one, or one that the user's other decks have. */
export function LogoField() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const logo = useDeck(({ settings }) => settings.logo)
  const used = useCall(listLogos, {}).data?.logos.map(({ id }) => id) ?? []
  const offered = logo && !used.includes(logo) ? [logo, ...used] : used
  const choose = (fileId: string | null) => bench.opened.step((doc) => setDeckSettings(doc, { logo: fileId }))
  return (
    <>
      {offered.length > 0 && (
        <Group gap="xs">
          {offered.map((fileId, at) => (
            <button
              key={fileId}
              type="button"
              className={classes.logo}
              aria-label={t('design.logoNumber', { number: at + 1 })}
              aria-pressed={fileId === logo}
              onClick={() => choose(fileId)}
            >
              <DeckPicture fileId={fileId} height={96} />
            </button>
          ))}
        </Group>
      )}
      <Group grow gap="xs">
        <Button
          variant="default"
          leftSection={<IconUpload size={16} />}
          onClick={() => choosePicture(bench, ({ id }) => choose(id), { ratio: 1 })}
        >
          {t('design.uploadLogo')}
        </Button>
        {logo && (
          <Button variant="default" aria-label={t('design.removeLogo')} onClick={() => choose(null)}>
            {t('remove')}
          </Button>
        )}
      </Group>
    </>
  )
}
