import { Button, CloseButton, Group, Paper, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useMatch } from 'react-router-dom'
import { generateDeck, stopGeneration } from '#schema/api/ai-decks.ts'
import type { User } from '#schema/api/auth.ts'
import { ApiError, hasCode } from '#schema/api/errors.ts'
import { call, refetch, refetchAll, useCall } from '../../../app/api.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { toast } from '../../../ui/toast.ts'
import { AiFailure } from '../AiFailure.tsx'
import { errorOf, WHILE_PENDING } from '../generation.ts'
import { keep } from '../kept-generations.ts'
import { noteBalance } from '../use-ai-settings.ts'
import { DeckProgress } from './DeckProgress.tsx'
import { DeckReady } from './DeckReady.tsx'
import classes from './deck.module.css'
import { useDeckOrder } from './order.ts'

type View = 'dialog' | 'card' | 'hidden'

const forget = () => keep(() => ({ deck: null }))

/** A dialog at first. Closed, it becomes a card; closed again, it stays away until the generation ends. */
export function GenerationPopup({ user, id, view }: { user: User; id: string; view: View }) {
  const { t } = useTranslation()
  const isPresenting = useMatch('/room/:code/*') !== null
  const query = { generation_uuid: id }
  const { data, error: unchecked } = useCall(generateDeck, { query, body: undefined }, WHILE_PENDING)
  const stop = useMutation({
    mutationFn: () => call(stopGeneration, { query }),
    onSuccess: () => refetch(generateDeck),
  })
  const isOffline = hasCode(unchecked, 'unavailable')
  const isGone = data?.status === 'ok' && data.presentationId === null
  const error =
    (data && errorOf(data)) ?? (isGone ? new ApiError('deck_not_found') : isOffline ? null : unchecked)
  const status = error ? 'error' : (data?.status ?? 'pending')
  const [aiTokens, isStopped] = [data?.aiTokens, hasCode(error, 'ai_stopped')]

  useEffect(() => {
    if (aiTokens !== undefined) noteBalance(aiTokens)
  }, [aiTokens])
  useEffect(() => {
    if (status !== 'pending') void refetchAll()
    if (status === 'ok') useDeckOrder.setState(({ isOpen, topic }) => ({ topic: isOpen ? topic : '' }))
    if (isStopped) toast('success', t('ai.deck.stopped'))
    if (isStopped || isGone) forget()
  }, [status, isStopped, isGone, t])

  function close(): void {
    if (status !== 'pending') forget()
    else keep(() => ({ deck: { id, view: view === 'dialog' ? 'card' : 'hidden' } }))
  }
  function tryAgain(): void {
    useDeckOrder.setState(({ topic }) => ({ isOpen: true, topic: topic || data?.presentationName }))
    forget()
  }

  if (isStopped || isGone || (view === 'hidden' && status === 'pending')) return null
  const isDialog = view === 'dialog' && !isPresenting
  const title = t(status === 'ok' ? 'ai.deck.ready' : error ? 'home.ai.title' : 'ai.deck.pending')
  const body = (
    <Stack gap="sm">
      <Text fw={isDialog ? 600 : undefined} className={classes.subject} lineClamp={3}>
        {data?.presentationName}
      </Text>
      {error ? (
        <>
          <AiFailure what="deck" error={error} />
          <Button onClick={tryAgain}>{t('ai.deck.again')}</Button>
        </>
      ) : data?.presentationId ? (
        <DeckReady
          user={user}
          id={data.presentationId}
          generated={data}
          withCover={isDialog}
          onOpen={forget}
        />
      ) : (
        <DeckProgress
          steps={data?.steps ?? {}}
          isOffline={isOffline}
          isStopping={stop.isPending}
          onStop={() => stop.mutate()}
        />
      )}
    </Stack>
  )
  return isDialog ? (
    <Dialog title={<span aria-live="polite">{title}</span>} closeOnClickOutside={false} onClose={close}>
      {body}
    </Dialog>
  ) : (
    <Paper component="section" aria-label={title} withBorder shadow="lg" p="md" mt="xs">
      <Group justify="space-between" wrap="nowrap" mb={4}>
        <Text fw={600} role="status">
          {title}
        </Text>
        <CloseButton aria-label={t('close')} onClick={close} />
      </Group>
      {body}
    </Paper>
  )
}
