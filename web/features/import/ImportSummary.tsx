import { Alert, Button, Group, ScrollArea, Stack, Table, Text } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { ApiError, isErrorCode } from '#schema/api/errors.ts'
import { getImport, type Skipped } from '#schema/api/imports.ts'
import { listPresentations } from '#schema/api/presentations.ts'
import { refetch, useCall } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Loaded, Loading } from '../../ui/Notice.tsx'
import { GiftSample } from './GiftSample.tsx'

const POLL_MS = 700

function SkippedList({ skipped }: { skipped: readonly Skipped[] }) {
  const { t } = useTranslation()
  return (
    <>
      <Text fw={600}>{t('import.skipped', { count: skipped.length })}</Text>
      <ScrollArea.Autosize mah="40dvh" type="auto" viewportProps={{ tabIndex: 0 }}>
        <Table>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={72}>{t('import.line')}</Table.Th>
              <Table.Th>{t('import.what')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {skipped.map(({ line, excerpt, code }) => (
              <Table.Tr key={line}>
                <Table.Td valign="top">{line}</Table.Td>
                <Table.Td style={{ overflowWrap: 'anywhere' }}>
                  {excerpt}
                  <Text size="sm" c="dimmed">
                    {t(`skipReasons.${code}`)}
                  </Text>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </ScrollArea.Autosize>
    </>
  )
}

interface ImportSummaryProps {
  id: string
  appended: boolean
  /** Imports the questions that did not fit into a presentation of their own. */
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
    if (succeeded) void refetch(listPresentations)
  }, [succeeded])

  return (
    <Loaded query={job}>
      {({ status, imported, skipped, presentationId, nextFrom, error }) =>
        status === 'pending' ? (
          <Loading />
        ) : (
          <Stack>
            {error ? (
              <FormError error={new ApiError(isErrorCode(error.code) ? error.code : 'import_failed')} />
            ) : (
              <Alert color="teal" icon={<IconCircleCheck />}>
                {t('import.done', { count: imported })}
              </Alert>
            )}
            {error?.code === 'wrong_file_type' && <GiftSample />}
            {skipped.length > 0 && <SkippedList skipped={skipped} />}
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
