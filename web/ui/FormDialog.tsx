import { Button, Stack } from '@mantine/core'
import type { FormEventHandler, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from './Dialog.tsx'
import { DialogFooter } from './DialogFooter.tsx'
import { FormError } from './FormError.tsx'

interface FormDialogProps {
  title: string
  action: string
  /** The action cannot be undone. */
  danger?: boolean
  disabled?: boolean
  size?: string
  failure?: string
  state: { isPending: boolean; error: unknown }
  onSubmit: FormEventHandler<HTMLFormElement>
  onClose(): void
  children: ReactNode
}

/** Fields, the server's refusal, and two buttons. */
export function FormDialog({
  action,
  danger,
  disabled,
  failure,
  state,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const { t } = useTranslation()
  return (
    <Dialog {...dialog}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit(event)
        }}
      >
        <Stack>
          {children}
          <FormError error={state.error} failure={failure} />
          <DialogFooter>
            <Button variant="default" onClick={dialog.onClose}>
              {t('cancel')}
            </Button>
            <Button
              type="submit"
              color={danger ? 'red.9' : undefined}
              disabled={disabled}
              loading={state.isPending}
            >
              {action}
            </Button>
          </DialogFooter>
        </Stack>
      </form>
    </Dialog>
  )
}
