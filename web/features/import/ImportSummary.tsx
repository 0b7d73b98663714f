import { Alert, Button, Group, Stack, Text } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { ApiError, isErrorCode } from '#schema/api/errors.ts'
import { getImport } from '#schema/api/imports.ts'
import { refetchAll, useCall } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Loaded, Loading } from '../../ui/Notice.tsx'
import { ImportFormats } from './ImportFormats.tsx'
import { ImportSkips } from './ImportSkips.tsx'

const POLL_MS = 700

interface ImportSummaryProps {
  id: string
  appended: boolean
  /** Imports the slides that did not fit into a presentation of their own. */
  onRest(from: number): void
  onAnother(): void
  onClose(): void
}

export function ImportSummary({ id, appended, onRest, onAnother, onClose }: ImportSummaryProps) {
  const { t } = useTranslation()
  const job = useCall(
    getImport,
    { query: { generation_uuid: id } },
    { poll: (reply) => (reply && reply.status !== 'pending' ? false : POLL_MS) },
  )
  const succeeded = job.data?.status === 'ok'
  useEffect(() => {
    if (succeeded) void refetchAll()
  }, [succeeded])

  return (
    <Loaded query={job}>
      {({ status, imported, skipped, presentationId, nextFrom, error }) =>
        status === 'pending' ? (
          <Stack gap={0}>
            <Loading />
            <Text size="sm" c="dimmed" ta="center">
              {t('import.working')}
            </Text>
          </Stack>
        ) : (
          <Stack>
            {error ? (
              <FormError error={new ApiError(isErrorCode(error.code) ? error.code : 'import_failed')} />
            ) : (
              <Alert color="teal" icon={<IconCircleCheck />}>
                {t('import.done', { count: imported })}
              </Alert>
            )}
            {error?.code === 'wrong_file_type' && <ImportFormats appended={appended} />}
            {skipped.length > 0 && <ImportSkips skipped={skipped} />}
            <Group justify="flex-end">
              {nextFrom ? (
                <Button variant="default" onClick={() => onRest(nextFrom)}>
                  {t('import.rest')}
                </Button>
              ) : (
                <Button variant="default" onClick={onAnother}>
                  {t('import.another')}
                </Button>
              )}
              {succeeded && appended && <Button onClick={onClose}>{t('done')}</Button>}
              {succeeded && !appended && (
                <Button component={Link} to={`/editor/${presentationId}`}>
                  {t('import.openEditor')}
                </Button>
              )}
            </Group>
          </Stack>
        )
      }
    </Loaded>
  )
}
