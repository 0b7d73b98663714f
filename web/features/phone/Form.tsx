import { type ComponentProps, type ReactNode, useId } from 'react'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import classes from './Form.module.css'

interface FormProps {
  title: string
  text: string
  action: string
  note?: string
  busy: boolean
  error: string | undefined
  onSubmit(): void
  children: ReactNode
}

export function Form({ title, text, action, note, busy, error, onSubmit, children }: FormProps) {
  return (
    <form
      className={classes.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (!busy) onSubmit()
      }}
    >
      <h1>{title}</h1>
      <p className={classes.text}>{text}</p>
      {children}
      {error && (
        <p className={classes.error} role="alert">
          {error}
        </p>
      )}
      <BigButton type="submit" disabled={busy}>
        {action}
      </BigButton>
      {note && <p className={classes.note}>{note}</p>}
    </form>
  )
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  onChange(value: string): void
}

export function Field({ label, onChange, ...props }: FieldProps) {
  const id = useId()
  return (
    <div className={classes.field}>
      <label htmlFor={id}>{label}</label>
      <input id={id} {...props} onChange={(event) => onChange(event.currentTarget.value)} />
    </div>
  )
}
