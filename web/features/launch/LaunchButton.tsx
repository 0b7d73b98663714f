import { Button, type ButtonProps } from '@mantine/core'
import { IconPlayerPlayFilled } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { ModeMenu } from './ModeMenu.tsx'
import { type Launched, useLaunch } from './use-launch.tsx'

interface LaunchButtonProps extends Pick<ButtonProps, 'disabled' | 'size' | 'variant'> {
  deck: Launched
  name: string
  groupId?: number
}

/** Present, with the other modes beside it, outside the editor. */
export function LaunchButton({ deck, name, groupId, ...given }: LaunchButtonProps) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { launch, chooseGroup, isPending, dialog } = useLaunch(
    deck,
    (slideId, deckId) => navigate(`/editor/${deckId}?slide=${slideId}`),
    groupId,
  )
  const button = { variant: 'light', size: 'xs', ...given }
  return (
    <>
      <Button.Group>
        <Button
          {...button}
          flex="1 1 auto"
          px={button.size === 'xs' ? 4 : undefined}
          leftSection={<IconPlayerPlayFilled size={14} />}
          aria-label={t('library.presentNamed', { name })}
          loading={isPending}
          onClick={() => launch('managed')}
        >
          {t('present')}
        </Button>
        <ModeMenu
          {...button}
          aria-label={t('launch.modesOf', { name })}
          onPick={launch}
          onGroup={groupId ? undefined : chooseGroup}
        />
      </Button.Group>
      {dialog}
    </>
  )
}
