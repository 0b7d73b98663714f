import { Button, type ButtonProps } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconUserOff } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { eraseParticipant } from '#schema/api/reports.ts'
import { call, useChange } from '../../../app/api.ts'
import { Confirm } from '../../../ui/Confirm.tsx'
import { toast } from '../../../ui/toast.ts'
import { type ReportProps, runOf } from './report.ts'

interface EraseButtonProps extends ReportProps, ButtonProps {
  seat: number
  name: string
  /** They have a mark in a gradebook, which they lose. */
  marked?: boolean
}

/** Deletes one person's data from the run, after asking. */
export function EraseButton({ report, seat, name, marked, ...look }: EraseButtonProps) {
  const { t } = useTranslation()
  const [asking, { open, close }] = useDisclosure()
  const erase = useChange(() => call(eraseParticipant, { body: { ...runOf(report), seat } }), {
    onSuccess: () => toast('success', t('reports.erased')),
  })
  return (
    <>
      <Button
        variant="default"
        c="var(--mantine-color-error)"
        leftSection={<IconUserOff size={18} />}
        loading={erase.isPending}
        onClick={open}
        {...look}
      >
        {t('reports.erase')}
      </Button>
      {asking && (
        <Confirm
          title={t('reports.eraseAsk', { name })}
          text={[t('reports.eraseText'), ...(marked ? [t('reports.eraseMark')] : [])].join(' ')}
          action={t('bin.erase')}
          onConfirm={() => erase.mutate()}
          onClose={close}
        />
      )}
    </>
  )
}
