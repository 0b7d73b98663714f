import { Button, Group, Text, TextInput, UnstyledButton } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { ApiError } from '#schema/api/errors.ts'
import { listVersions, nameVersion, saveVersion, type Version } from '#schema/api/versions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { call, refetch, SHOWN_IN_FORM, useCall } from '../../../app/api.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { errorText } from '../../../ui/error-text.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { useWorkbench } from '../use-workbench.ts'
import classes from './HistoryDialog.module.css'
import { VersionPreview } from './VersionPreview.tsx'

interface NameFormProps {
  label: string
  action: string
  initial?: string
  save(name: string): Promise<unknown>
}

function NameForm({ label, action, initial = '', save }: NameFormProps) {
  const [name, setName] = useState(initial)
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => save(cleanLine(name)),
    onSuccess: () => refetch(listVersions),
  })
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        submit.mutate()
      }}
    >
      <Group gap="xs" align="flex-start">
        <TextInput
          flex="1 1 14rem"
          aria-label={label}
          placeholder={label}
          maxLength={LIMITS.labelLength}
          value={name}
          error={submit.error && errorText(submit.error)}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Button type="submit" variant="light" flex="none" loading={submit.isPending}>
          {action}
        </Button>
      </Group>
    </form>
  )
}

function VersionRow({ version, current, onPick }: { version: Version; current: boolean; onPick(): void }) {
  const { t } = useTranslation()
  const when = t('dateTime', { value: new Date(version.date_creation) })
  const name = version.name ?? (version.kind === 'restore' ? t('history.beforeRestore') : null)
  const details = [
    name && when,
    version.authors.join(', '),
    t('library.slides', { count: version.slideCount }),
  ]
  return (
    <li>
      <UnstyledButton className={classes.version} aria-current={current} onClick={onPick}>
        <Text size="sm" fw={version.name ? 650 : 450}>
          {name ?? when}
        </Text>
        <Text size="xs" c={current ? undefined : 'dimmed'}>
          {details.filter(Boolean).join(' · ')}
        </Text>
      </UnstyledButton>
    </li>
  )
}

function Versions({ versions, onClose }: { versions: Version[]; onClose(): void }) {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const presentation_id = opened.id
  const [pickedId, pick] = useState<number>()
  const picked = versions.find(({ id }) => id === pickedId) ?? versions[0]

  async function saveCurrent(name: string): Promise<void> {
    if (!name) throw new ApiError('version_name_required')
    await opened.whenSaved()
    pick((await call(saveVersion, { body: { presentation_id, name } })).id)
  }

  return (
    <div className={classes.parts}>
      <div className={classes.column}>
        <NameForm key={versions[0]?.id} label={t('history.newName')} action={t('save')} save={saveCurrent} />
        <ol className={classes.versions} aria-label={t('history.versions')}>
          {versions.map((version) => (
            <VersionRow
              key={version.id}
              version={version}
              current={version === picked}
              onPick={() => pick(version.id)}
            />
          ))}
        </ol>
        <Text size="xs" c="dimmed" mt="auto">
          {t('history.about')}
        </Text>
      </div>
      {picked && (
        <div key={picked.id} className={classes.column}>
          <NameForm
            label={t('history.name')}
            action={t('history.rename')}
            initial={picked.name ?? ''}
            save={(name) =>
              call(nameVersion, { body: { presentation_id, version_id: picked.id, name: name || null } })
            }
          />
          <VersionPreview version={picked} onRestored={onClose} />
        </div>
      )}
    </div>
  )
}

export function HistoryDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const query = useCall(listVersions, { query: { presentation_id: useWorkbench().opened.id } })
  return (
    <Dialog onClose={onClose} title={t('history.title')} size="72rem">
      <Loaded query={query}>{({ versions }) => <Versions versions={versions} onClose={onClose} />}</Loaded>
    </Dialog>
  )
}
