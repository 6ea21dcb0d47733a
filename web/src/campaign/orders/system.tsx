// The card that shows what the viewer knows of one star system.
import type { ComponentChildren } from 'preact';
import { Emblem, sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import { isStale, type System, type View } from '../view';
import { sightingText, strengthText } from '../words';

interface Props {
  view: View;
  system: System;
  onClose: () => void;
  children: ComponentChildren;
}

export function SystemCard({ view, system, onClose, children }: Props) {
  const { name, at, income, base, owner, contacts } = system;
  return (
    <section class="card war-card" aria-label={name}>
      <div class="row">
        <span>
          <b class="ft-name">{name}</b>{' '}
          <span class="faint">{base && 'a base, '}income {income}, hex {at}</span>
        </span>
        <Chip onClick={onClose}>Close</Chip>
      </div>
      <p>
        <span class={isStale(view, system) ? 'warning' : ''}>{sightingText(view, system)}.</span>
        {' '}{owner ? `Held by ${owner}.` : 'No owner.'}
      </p>
      {contacts.map((contact) => (
        <p key={contact.seat}>
          <Emblem side={sideOf(view.seats, contact.seat)} /> <b>{contact.seat}</b>:{' '}
          {strengthText(contact)}
        </p>
      ))}
      {children}
    </section>
  );
}
