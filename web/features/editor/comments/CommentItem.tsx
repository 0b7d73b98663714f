import { Avatar, Text } from '@mantine/core'
import { IconPencil, IconTrash, IconTrashX } from '@tabler/icons-react'
import { type ReactNode, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { deleteComment, deleteThread, editComment } from '#schema/deck/commands/comments.ts'
import type { Comment, Thread } from '#schema/deck/comments.ts'
import { Confirm } from '../../../ui/Confirm.tsx'
import { ItemMenu } from '../../../ui/ItemMenu.tsx'
import { peerColor } from '../peer-color.ts'
import { useWorkbench, useWritable } from '../use-workbench.ts'
import { CommentForm } from './CommentForm.tsx'
import classes from './comments.module.css'
import { usePanel } from './panel-context.ts'
import { useDraft } from './use-draft.ts'

export function Moment({ at }: { at: number }) {
  const { t, i18n } = useTranslation()
  const value = new Date(at)
  const year = value.getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  const parts = { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const
  return (
    <time dateTime={value.toISOString()} title={t('dateTime', { value })}>
      {value.toLocaleString(i18n.language, parts)}
    </time>
  )
}

interface CommentItemProps {
  comment: Comment
  thread: Thread
  /** The thread's own control, beside its first comment. */
  children?: ReactNode
}

export function CommentItem({ comment, thread, children }: CommentItemProps) {
  const { t } = useTranslation()
  const { edit } = useWorkbench().opened
  const writable = useWritable()
  const { myId, isOwner, sign, nameOf, settle } = usePanel()
  const [draft, setDraft] = useDraft(`edit:${comment.id}`)
  const [hadDraft, setHadDraft] = useState(draft !== null)
  const [deleting, setDeleting] = useState<'comment' | 'thread'>()
  const item = useRef<HTMLLIElement>(null)
  const [name, isMine] = [nameOf(comment.authorId), comment.authorId === myId]
  const leadsOthers = thread.comments.length > 1 && thread.comments[0] === comment

  function endEditing(): void {
    setDraft(null)
    setHadDraft(false)
    item.current?.focus()
  }

  function save() {
    const refusal = edit((doc) => editComment(doc, sign(), comment.id, draft ?? ''))
    if (!refusal) endEditing()
    return refusal
  }

  function remove(): void {
    edit((doc) => (deleting === 'thread' ? deleteThread(doc, thread.id) : deleteComment(doc, comment.id)))
    setDraft(null)
    settle(t('comments.deleted'))
  }

  return (
    <li ref={item} className={classes.comment} tabIndex={-1}>
      <div className={classes.byline}>
        <Avatar
          name={name}
          color={peerColor({ id: comment.authorId })}
          variant="filled"
          size={28}
          aria-hidden
        />
        <div className={classes.who}>
          <Text size="sm" fw={600} lh={1.25} truncate title={name}>
            {name}
          </Text>
          <Text size="xs" c="dimmed">
            <Moment at={comment.at} />
            {comment.editedAt !== undefined && ` · ${t('comments.edited')}`}
          </Text>
        </div>
        {children}
        {writable && (isMine || isOwner) && (
          <ItemMenu
            name={t('comments.by', { name })}
            actions={[
              isMine && {
                icon: IconPencil,
                label: t('comments.edit'),

                // Once the menu has closed, or it would take the focus back from the field.
                run: () => setTimeout(() => setDraft(draft ?? comment.text)),
              },
              { icon: IconTrash, label: t('delete'), danger: true, run: () => setDeleting('comment') },
              leadsOthers &&
                (isOwner || thread.comments.every(({ authorId }) => authorId === myId)) && {
                  icon: IconTrashX,
                  label: t('comments.deleteThread'),
                  danger: true,
                  run: () => setDeleting('thread'),
                },
            ]}
          />
        )}
      </div>
      {writable && draft !== null ? (
        <CommentForm
          autoFocus={!hadDraft}
          label={t('comments.text')}
          action={t('comments.save')}
          text={draft}
          onChange={setDraft}
          onSend={save}
          onCancel={endEditing}
        />
      ) : (
        <p className={classes.text} dir="auto">
          {comment.text}
        </p>
      )}
      {deleting && (
        <Confirm
          title={t(`comments.deleting.${deleting}`)}
          text={t(
            leadsOthers && deleting === 'comment'
              ? 'comments.deleting.repliesStay'
              : 'comments.deleting.forGood',
          )}
          action={t('delete')}
          onConfirm={remove}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </li>
  )
}
