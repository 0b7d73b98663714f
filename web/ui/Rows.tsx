import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import classes from './Rows.module.css'

export const Rows = ({ children }: { children: ReactNode }) => <ul className={classes.rows}>{children}</ul>

interface RowProps {
  name: string
  details: string
  to?: string
  /** A click on the name, beside what the row's link or box does. */
  onClick?(): void
  before?: ReactNode
  /** Goes under the name where the screen is narrow. */
  aside?: ReactNode
  children?: ReactNode
}

export function Row({ name, details, to, onClick, before, aside, children }: RowProps) {
  return (
    <li className={classes.row}>
      {before}
      <div className={classes.body} onClickCapture={onClick}>
        <div className={classes.text}>
          <Text fw={600} lineClamp={2}>
            {to ? <Link to={to}>{name}</Link> : name}
          </Text>
          <Text size="sm" c="dimmed">
            {details}
          </Text>
        </div>
        {aside}
      </div>
      {children}
    </li>
  )
}
