import { Alert, Button, Stack, Textarea } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Worded } from '#render/elements/text.ts'
import { PRICES } from '#schema/ai/prices.ts'
import { linesOf, losesLinks } from '#schema/elements/text/reworded.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { SHOWN_IN_FORM } from '../../../app/api.ts'
import { currentLanguage, otherLanguage } from '../../../locales/i18n.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { DialogFooter } from '../../../ui/DialogFooter.tsx'
import { useElements, useWorkbench } from '../../editor/use-workbench.ts'
import { AiFailure } from '../AiFailure.tsx'
import { Price, useCanAfford } from '../Price.tsx'
import { noteBalance } from '../use-ai-settings.ts'
import { lasting, useLasting } from '../use-lasting.ts'
import { WithAi } from '../WithAi.tsx'
import { TextFields } from './TextFields.tsx'
import { boxForNew, putText, roomy, selectedText, sizeOf } from './target.ts'
import { requestText, type TextOrder, useFirstTask } from './text-order.ts'

const plainOf = (box: Worded | undefined) => linesOf(box?.body ?? []).join('\n')

const mayGrow = ({ task }: TextOrder) => task === 'create' || task === 'lengthen'

interface Result {
  order: TextOrder
  /** As it was when the text was asked for. */
  box: Worded
  content: string
}

const LAST = lasting<{ last?: Result }>({})

function TextTool({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [first] = useState(() => selectedText(bench))
  const [order, setOrder] = useState(
    (): TextOrder => ({
      topic: '',
      wishes: '',
      form: 'paragraph',
      tone: 'neutral',
      task: useFirstTask.getState().task,
      lang: currentLanguage(),
      into: otherLanguage(),
    }),
  )
  const [{ last }, set] = useLasting(LAST)
  const result = last?.order.task === 'create' || last?.box.id === first?.id ? last : undefined
  const setResult = (next?: Result) => set({ last: next })
  const field = useRef<HTMLTextAreaElement>(null)
  const [ids] = useState(() => (first ? [first.id] : []))
  const selected = useElements(ids).find((element) => 'body' in element) ?? first
  // Closing the dialog hangs up, and the server then charges nothing.
  const hangUp = useRef(new AbortController())
  useEffect(() => () => hangUp.current.abort(), [])
  const generate = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn() {
      hangUp.current = new AbortController()
      const box = order.task !== 'create' && selected ? selected : boxForNew(bench, order.form)
      const size = sizeOf(roomy(box, mayGrow(order)))
      const { content, aiTokens } = await requestText(order, size, plainOf(box), hangUp.current.signal)
      noteBalance(aiTokens)
      setResult({ order, box, content })
    },
  })
  useEffect(() => {
    if (generate.isSuccess) field.current?.focus()
  }, [generate.isSuccess])
  const canAfford = useCanAfford(PRICES.text)
  const isReady = canAfford && (order.task !== 'create' || order.topic.trim().length >= LIMITS.topicMin)
  const isNew = result?.order.task === 'create'

  function apply({ order: asked, box, content }: Result): void {
    const now = isNew ? boxForNew(bench, asked.form) : (selected ?? box)
    setResult()
    onClose()
    putText(bench, roomy(now, mayGrow(asked)), content, isNew ? asked.form : undefined)
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (isReady && !generate.isPending) generate.mutate()
      }}
    >
      <Stack gap="sm">
        <TextFields
          order={order}
          before={plainOf(selected)}
          set={(changes) => setOrder({ ...order, ...changes })}
        />
        {result && (
          <Textarea
            ref={field}
            label={t('ai.text.after')}
            dir="auto"
            autosize
            maxRows={7}
            maxLength={LIMITS.textLength}
            value={result.content}
            onChange={({ currentTarget }) => setResult({ ...result, content: currentTarget.value })}
          />
        )}
        {result && !isNew && plainOf(result.box) !== plainOf(selected) && (
          <Alert color="yellow">{t('ai.text.changed')}</Alert>
        )}
        {order.task !== 'create' && selected && losesLinks(selected.body) && (
          <Alert color="yellow">{t('ai.text.links')}</Alert>
        )}
        <AiFailure what="text" error={generate.error} />
        <Price cost={PRICES.text} />
        <DialogFooter>
          <Button
            type="submit"
            variant={result ? 'default' : 'filled'}
            leftSection={<IconSparkles size={18} />}
            disabled={!isReady}
            loading={generate.isPending}
          >
            {t(result?.order.task === order.task ? 'ai.text.again' : 'ai.text.generate')}
          </Button>
          {result && (
            <Button disabled={result.content.trim() === ''} onClick={() => apply(result)}>
              {t(isNew ? 'ai.text.insert' : 'ai.text.replace')}
            </Button>
          )}
        </DialogFooter>
      </Stack>
    </form>
  )
}

export function TextDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  return (
    <Dialog title={t('ai.text.title')} size={680} closeOnClickOutside={false} onClose={onClose}>
      <WithAi>{() => <TextTool onClose={onClose} />}</WithAi>
    </Dialog>
  )
}
