import { type ComponentProps, type ReactNode, useId, useState } from 'react'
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

const ERROR_ID = 'form-error'

export function Form({ title, text, action, note, busy, error, onSubmit, children }: FormProps) {
  // The same error after another try is a new alert, so that it is spoken again.
  const [tries, setTries] = useState(0)
  return (
    <form
      className={classes.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (busy) return
        setTries(tries + 1)
        onSubmit()
      }}
    >
      <h1>{title}</h1>
      <p className={classes.text}>{text}</p>
      {children}
      {error && (
        <p key={`${tries} ${busy}`} id={ERROR_ID} className={classes.error} role={busy ? undefined : 'alert'}>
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
      <input
        id={id}
        aria-describedby={props['aria-invalid'] ? ERROR_ID : undefined}
        {...props}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  )
}
