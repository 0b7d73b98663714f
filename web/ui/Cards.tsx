import { Text, UnstyledButton } from '@mantine/core'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import classes from './Cards.module.css'

export const Cards = ({ children }: { children: ReactNode }) => <ul className={classes.grid}>{children}</ul>

interface CardProps {
  name: string
  picture: ReactNode
  details: ReactNode
  /** The page that it leads to, or what a click does. */
  open?: string | (() => void)
  /** Its box in a selection. */
  tick?: ReactNode
  menu?: ReactNode
  children?: ReactNode
}

/** A deck or a folder in a grid. */
export function Card({ name, picture, details, open, tick, menu, children }: CardProps) {
  const face = (
    <>
      {picture}
      <Text component="span" fw={600} lineClamp={2} px="sm" pt="sm" lh={1.3}>
        {name}
      </Text>
    </>
  )
  return (
    <li className={classes.card}>
      {tick && <div className={classes.tick}>{tick}</div>}
      {typeof open === 'string' ? (
        <Link to={open} className={classes.link}>
          {face}
        </Link>
      ) : open ? (
        <UnstyledButton className={classes.link} onClick={open}>
          {face}
        </UnstyledButton>
      ) : (
        <div>{face}</div>
      )}
      <div className={classes.details}>
        <div className={classes.about}>
          <Text size="xs" c="dimmed">
            {details}
          </Text>
          {menu}
        </div>
        {children}
      </div>
    </li>
  )
}
