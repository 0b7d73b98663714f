import { Button, Group, Stack, Tabs, Text } from '@mantine/core'
import { IconArrowsExchange, IconDownload } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { ApiError } from '#schema/api/errors.ts'
import {
  downloadMemberTemplate,
  importMemberFile,
  importMoodleMembers,
  type MoodleAccess,
} from '#schema/api/group-members.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, SHOWN_IN_FORM, useChange, useDownload } from '../../app/api.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import { FileDrop } from '../../ui/FileDrop.tsx'
import { FormError } from '../../ui/FormError.tsx'
import { toast } from '../../ui/toast.ts'
import { MemberPreview } from './MemberPreview.tsx'
import { MoodleForm } from './MoodleForm.tsx'

type Source = File | (MoodleAccess & { course_id: number })

const ACCEPT = '.xlsx,.xls,.csv,.tsv,.txt,.ods'

/** From a file or from Moodle. Either way the teacher sees who would be added before anyone is. */
export function MemberImportDialog({ groupId, onClose }: { groupId: number; onClose(): void }) {
  const { t } = useTranslation()
  async function send(source: Source, preview: boolean, swap = false) {
    const request = { params: { id: groupId }, query: { preview: String(preview) } }
    if (!(source instanceof File)) return call(importMoodleMembers, { ...request, body: source })
    if (source.size > LIMITS.memberFileBytes) throw new ApiError('member_file_too_large')
    return call(importMemberFile, {
      ...request,
      query: { ...request.query, swap: String(swap) },
      file: source,
    })
  }
  const look = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn(given: Source) {
      // A copy, so that what is added is what was shown even if the file is saved again meanwhile.
      const source =
        given instanceof File && given.size <= LIMITS.memberFileBytes
          ? new File([await given.arrayBuffer()], given.name)
          : given
      return { source, outcome: await send(source, true) }
    },
  })
  const swapped = useMutation({ ...SHOWN_IN_FORM, mutationFn: (file: File) => send(file, true, true) })
  const add = useChange((source: Source) => send(source, false, swapped.isSuccess), {
    ...SHOWN_IN_FORM,
    onSuccess({ added }) {
      toast('success', added > 0 ? t('members.added', { count: added }) : t('members.emailsSaved'))
      onClose()
    },
  })
  const template = useDownload(downloadMemberTemplate, {})
  const source = look.data?.source
  const outcome = swapped.data ?? look.data?.outcome
  function startOver(): void {
    look.reset()
    swapped.reset()
    add.reset()
  }

  return (
    <Dialog title={t('members.importTitle')} size="lg" onClose={onClose}>
      {source && outcome && (
        <Stack>
          <MemberPreview {...outcome} />
          {source instanceof File && outcome.added > 0 && (
            <Button
              variant="subtle"
              size="compact-sm"
              fz="xs"
              mr="auto"
              leftSection={<IconArrowsExchange size={16} />}
              aria-busy={swapped.isPending}
              onClick={() =>
                swapped.isPending || (swapped.isSuccess ? swapped.reset() : swapped.mutate(source))
              }
            >
              {t('members.swap')}
            </Button>
          )}
          <FormError error={add.error ?? swapped.error} />
          <DialogFooter>
            <Button variant="default" onClick={startOver}>
              {t('members.back')}
            </Button>
            <Button
              disabled={outcome.added + outcome.completed.length === 0 || swapped.isPending}
              loading={add.isPending}
              onClick={() => add.mutate(source)}
            >
              {outcome.added === 0 && outcome.completed.length > 0
                ? t('members.saveEmails')
                : t('members.addAll', { count: outcome.added })}
            </Button>
          </DialogFooter>
        </Stack>
      )}
      {/* It stays mounted, so that going back finds the site and the token still typed. */}
      <Tabs defaultValue="file" display={outcome ? 'none' : undefined} onChange={startOver}>
        <Tabs.List mb="md" grow>
          <Tabs.Tab value="file" px="xs">
            {t('members.fromFile')}
          </Tabs.Tab>
          <Tabs.Tab value="moodle" px="xs">
            {t('members.fromMoodle')}
          </Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="file">
          <Stack>
            <FileDrop
              accept={ACCEPT}
              hint={t('members.hint', { megabytes: LIMITS.memberFileBytes / 1024 / 1024 })}
              busy={look.isPending}
              onFile={look.mutate}
            />
            {look.variables instanceof File && <FormError error={look.error} />}
            <Group gap="xs">
              <Text size="sm" c="dimmed" flex="1 1 16rem">
                {t('members.fileAbout')}
              </Text>
              <Button
                variant="default"
                size="xs"
                leftSection={<IconDownload size={16} />}
                loading={template.isPending}
                onClick={() => template.mutate()}
              >
                {t('members.template')}
              </Button>
            </Group>
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="moodle">
          <MoodleForm
            busy={look.isPending}
            error={look.variables instanceof File ? null : look.error}
            onCourse={look.mutate}
          />
        </Tabs.Panel>
      </Tabs>
    </Dialog>
  )
}
