phrasebooks:
  - tool:
      name: inviteWorkspaceMembers
      description: Emails invitations to join the workspace with a chosen role.
      parameters:
        type: object
        required: [emails, role]
        properties:
          emails: {type: array, items: {type: string}, description: Addresses of the people to invite.}
          role: {type: string, enum: [read_only, editor, admin, billing], description: Role that each new member receives.}
          expires_in_days: {type: integer, default: 7, description: Days until the invitation lapses. Defaults to 7.}
    values:
      emails: email
      role: [{value: read_only, say: [read-only, view-only]}, {value: editor, say: [editor, editing]}, {value: admin, say: [admin, administrator]}, {value: billing, say: [billing]}]
      expires_in_days: {range: [2, 30]}
    requests:
      - "Invite {emails} to the workspace with {role} access."
      - "Could you offer {role} membership to {emails}?[ The invitation should lapse after {expires_in_days} days.]"
      - "We still have 14 unused seats. Please invite {emails} with the {role} role."
      - "Our partners at {~company_name} need to join the workspace. Would you send an invitation{...}?"
      - "Send a workspace invitation that is valid for {expires_in_days} days to {emails}, and grant {role} rights."
      - "I would like to bring {emails} into our workspace{...}."
      - "Using the \"{role}\" role, issue a sign-up invitation to {emails}."
      - "invite {emails}, {role}"
      - "workspace invite{...}"
      - "no account yet for {emails}, shoot over an invite w/ {role} perms"
      - "{role} invite pls{...}"
      - "oops, forgot to invite {emails} - {role} access is fine"
    clauses:
      emails: ["for {emails}"]
      role: ["with {role} permissions", "in the {role} role"]
      expires_in_days: ["valid for {expires_in_days} days"]
    vague: ["Please invite {emails} to our workspace."]
    ask:
      emails: ["Which email addresses should I invite?"]
      role: ["Should the role be read-only, editor, admin or billing?"]
    near_misses: ["Buy 15 more seats for the workspace.", "Which invitations are still pending?", "withdraw the invite I sent on {~weekday}", "Rename the workspace to {~company_name}."]
    result: {batch_id: "{~opaque_id}", status: sent}
    answers: ["The invitation has been {status}, reference {batch_id}."]
    errors: ["The workspace has no free seats."]

  - tool:
      name: iam.users.suspend
      description: Blocks a user from signing in while keeping the account and its data.
      parameters:
        type: object
        required: [login, reason]
        properties:
          login: {type: string, description: Username of the account to suspend.}
          reason: {type: string, description: Short reason for the audit trail.}
          until: {type: string, format: date, description: "Date on which access returns, as YYYY-MM-DD."}
    values:
      login: username
      reason: [parental leave, suspected compromise, contract ended, overdue security training, sabbatical, policy violation, long-term inactivity, unpaid subscription, pending investigation, credential sharing, legal hold, expired background check]
      until: iso_date
    requests:
      - "Suspend the account {login}, and record the reason as \"{reason}\"."
      - "Could you block sign-in for {login} until {until}? The reason is {reason}."
      - "{~first_name} from HR called about {login}. Please suspend that user on the grounds of {reason}."
      - "Because of {reason}, the user {login} must not be able to log in. Can you disable the account?"
      - "Please put a user account on hold{...}."
      - "We need to keep the data but stop {login} from signing in. Suspend the account{...}."
      - "Would you deactivate '{login}'[ until {until}], citing {reason}?"
      - "suspend {login}: {reason}"
      - "freeze login{...}"
      - "{reason}, so no more logins for {login}[ till {until}]"
      - "disable {login}{...}"
      - "ticket 4471 says to suspend user {login}, reason {reason}"
    clauses:
      login: ["for the user {login}"]
      reason: ["with the reason '{reason}'", "citing {reason}"]
      until: ["until {until}"]
    vague: ["Suspend {login}, please."]
    ask:
      login: ["Whose account should be suspended?"]
      reason: ["What reason should I record?"]
    near_misses: ["Erase all personal data that we hold on {~username}.", "How many accounts were suspended in {~month}?", "merge my 2 accounts into one", "Are suspended users usually still billed?"]
    result: {state: suspended, event_id: "{~numeric_id}"}
    answers: ["{login} is {state}. The audit entry is {event_id}."]
    errors: ["The last administrator cannot be suspended."]

  - tool:
      name: iam.sessions.revoke
      description: Signs a user out of active sessions without stopping them from logging in again.
      parameters:
        type: object
        required: [login]
        properties:
          login: {type: string, description: User whose sessions should end.}
          platform: {type: string, enum: [web, mobile, desktop], description: Only end sessions of this kind.}
          idle_hours: {type: integer, description: Only end sessions idle for at least this many hours.}
    values:
      login: username
      platform: [{value: web, say: [web, browser]}, {value: mobile, say: [mobile, phone app]}, {value: desktop, say: [desktop, desktop app]}]
      idle_hours: {range: [2, 96]}
    requests:
      - "Sign {login} out of every [{platform} ]session."
      - "Could you end the sessions of {login} that have been idle for {idle_hours} hours or more?"
      - "The user {login} forgot to log out at {~hotel_name}. Can you force a sign-out?"
      - "Please revoke the active sessions{...}."
      - "New permissions apply only after a fresh login. Would you log \"{login}\" out?"
      - "I can see 11 open sessions for {login}. Terminate the {platform} ones."
      - "How about forcing a new sign-in{...}? Please go ahead."
      - "force logout {login}"
      - "kill sessions{...}"
      - "I'm {login} and I left myself signed in somewhere, boot me out"
      - "{login} needs logging out{...}"
      - "drop [{platform} ]sessions, user {login}[, idle {idle_hours} h+]"
    clauses:
      login: ["for {login}"]
      platform: ["for {platform} logins only"]
      idle_hours: ["where idle for at least {idle_hours} hours"]
    vague: ["End that user's {platform} sessions."]
    ask:
      login: ["Which user should be signed out?"]
    near_misses: ["Set the company-wide session timeout to 45 minutes.", "What is a refresh token?", "how many people are online now", "Add our logo to the sign-in page."]
    result: {sessions_ended: "{~small_count}"}
    answers: ["Sessions ended for {login}: {sessions_ended}."]
    errors: ["The session store is unavailable."]

  - tool:
      name: send_password_reset
      description: Sends the account holder a one-time link for choosing a new password.
      parameters:
        type: object
        required: [account, channel]
        properties:
          account: {type: string, description: Username or sign-in email address.}
          channel: {type: string, enum: [email, sms], description: How the link is delivered.}
          valid_minutes: {type: integer, description: Lifetime of the link in minutes.}
    values:
      account: username
      channel: [{value: email, say: [email, e-mail]}, {value: sms, say: [SMS, text, text message]}]
      valid_minutes: {range: [5, 55], step: 5, values: [{value: 60, say: [sixty]}, 90, 120]}
    requests:
      - "Send {account} a password reset link by {channel}."
      - "I have forgotten my password, and my username is {account}. Could you text{channel=sms} me a reset link?"
      - "After 3 wrong guesses, {account} has given up. Please email{channel=email} a link to choose a new password."
      - "Can you start a password reset{...}?"
      - "By {channel}, deliver a password reset link that works for {valid_minutes} minutes to the user '{account}'."
      - "The user {account} is back from holiday and cannot recall the password. Please send a reset link{...}."
      - "Would it be possible to reset the password of {account} through a link sent by {channel}?"
      - "pw reset {account} via {channel}[, {valid_minutes} min expiry]"
      - "forgot password{...}"
      - "no clue what my password is lol. username {account}, {channel} works best"
      - "new password link by {channel}{...}"
      - "{account} wants to pick a new password, get the link out over {channel}"
    clauses:
      account: ["for the account {account}"]
      channel: ["by {channel}", "via {channel}"]
      valid_minutes: ["with a {valid_minutes}-minute expiry"]
    vague: ["I need a password reset link by {channel}."]
    ask:
      account: ["Which account is it for?"]
      channel: ["Should the link go by email or SMS?"]
    near_misses: ["Generate a random password of 20 characters.", "Which password manager is best for a family?", "change my username to {~username}", "Has my password appeared in a data breach?"]
    result: {delivery: queued}
    answers: ["The reset link for {account} is {delivery}."]
    errors: ["The account has no verified contact for that channel."]

  - tool:
      name: reset_mfa_enrollment
      description: Clears a registered second factor so that its owner can enrol a replacement.
      parameters:
        type: object
        required: [user_email, factor]
        properties:
          user_email: {type: string, description: Sign-in address of the affected person.}
          factor: {type: string, enum: [totp, webauthn, backup_codes], description: "Authenticator app, security key or printed codes."}
          approved_by: {type: string, description: Manager who verified the person's identity.}
    values:
      user_email: email
      factor: [{value: totp, say: [authenticator app, TOTP]}, {value: webauthn, say: [security key, hardware key, YubiKey]}, {value: backup_codes, say: [backup codes, recovery codes]}]
      approved_by: person_name
    requests:
      - "Reset the {factor} registered to {user_email}."
      - "{user_email} has a new phone, and the authenticator app{factor=totp} did not transfer. Can you clear the enrolment?"
      - "With approval from {approved_by}, please remove the {factor} from the account {user_email}."
      - "Could you reset two-factor authentication{...}?"
      - "I lost my {factor} in {~city} 2 days ago. Can I enrol afresh? I sign in as {user_email}."
      - "Please let {user_email} set up MFA again{...}."
      - "Would you wipe the enrolled {factor} for \"{user_email}\"?[ {approved_by} has verified the request.]"
      - "2fa reset {user_email} {factor}"
      - "clear mfa{...}"
      - "yubikey{factor=webauthn} went through the wash, need to register another. account is {user_email}"
      - "redo {factor} enrolment{...}"
      - "{user_email} can't use the old {factor} any more, unlink pls[, ok'd by {approved_by}]"
    clauses:
      user_email: ["on the account {user_email}"]
      factor: ["for the {factor}"]
      approved_by: ["as approved by {approved_by}"]
    vague: ["Reset MFA for {user_email}."]
    ask:
      user_email: ["What address does the person sign in with?"]
      factor: ["Is it the authenticator app, the security key or the backup codes?"]
    near_misses: ["Order 25 security keys for the {~department} team.", "Why do authenticator codes change every 30 seconds?", "what share of staff have 2fa on", "Are passkeys resistant to phishing?"]
    result: {next_step: enrol at the next sign-in}
    answers: ["The factor is cleared. {user_email} can {next_step}."]
    errors: ["That factor is not enrolled."]

  - tool:
      name: apikeys.issue
      description: Creates a named API key that is limited to the given scopes.
      parameters:
        type: object
        required: [name, scopes]
        properties:
          name: {type: string, description: Name shown in the key list.}
          scopes: {type: array, items: {type: string}, description: "Permissions in resource:action form, such as orders:read."}
          daily_quota: {type: integer, description: Calls allowed per day as a plain number.}
          sandbox: {type: boolean, default: false, description: Restrict the key to test data.}
    values:
      name: [nightly-export, Zapier bridge, mobile-backend, Partner portal, bi-dashboard, warehouse-sync, Intern project, kiosk-app, tax-reporter, Slack bot, load-runner, storefront]
      scopes: {regex: "(orders|users|files|invoices|events|reports|catalog):(read|write|list)"}
      daily_quota: [500, 750, 1200, 2500, {value: 1000, say: [a thousand]}, {value: 5000, say: [5k, "5,000"]}, {value: 20000, say: [20 thousand]}, {value: 50000, say: [50k]}, {value: 250000, say: [a quarter of a million]}, {value: 500000, say: [half a million]}, {value: 1500000, say: [1.5 million]}, {value: 2000000, say: [2 million]}]
    requests:
      - "Create an API key named \"{name}\" that is scoped to {scopes}."
      - "Our integration needs only {scopes}. Could you issue a key called {name}[, limited to {daily_quota} calls a day]?"
      - "Please generate a sandbox{sandbox=true} API key{...}."
      - "{~first_name} is building against version 2 of our API. Can you make a key with {scopes} and name it '{name}'?"
      - "May I have a new API key{...}?"
      - "Allowing {daily_quota} requests per day, issue a key under the name {name} with permission for {scopes}."
      - "I need credentials for a script that uses {scopes}. Please create a key{...}."
      - "new key {name}, scopes {scopes}"
      - "mint api key{...}"
      - "{scopes} on a fresh [live, non-sandbox{sandbox=false} ]key, call it {name}"
      - "hook me up with an api key named {name}, all it needs is {scopes}"
      - "key name: {name} / perms: {scopes}[ / per day: {daily_quota}] - create it"
    clauses:
      name: ["named {name}"]
      scopes: ["scoped to {scopes}"]
      daily_quota: ["capped at {daily_quota} calls a day"]
      sandbox: ["for test data only{sandbox=true}", "for live data{sandbox=false}"]
    vague: ["Make me an API key called {name}."]
    ask:
      name: ["What should the key be called?"]
      scopes: ["Which scopes does it need?"]
    near_misses: ["How many calls did our keys make yesterday?", "When is OAuth a better choice than an API key?", "upload my SSH public key", "List every key older than 180 days."]
    result: {key_id: "{~opaque_id}"}
    answers: ["The key {name} was created with ID {key_id}. Its secret is in the console."]
    errors: ["You cannot grant a scope that you do not hold."]

  - tool:
      name: apikeys.rotate
      description: Replaces the secret of an existing API key and keeps its permissions.
      parameters:
        type: object
        required: [key_id, overlap_hours]
        properties:
          key_id: {type: string, description: "Public identifier of the key, never the secret."}
          overlap_hours: {type: integer, minimum: 0, description: Hours for which the old secret still works. Use 0 for none.}
          notify: {type: string, description: Email address to tell about the change.}
    values:
      key_id: {regex: "key_[a-z0-9]{6}"}
      overlap_hours: {range: [2, 72]}
      notify: email
    requests:
      - "Rotate {key_id}, and keep the old secret working for {overlap_hours} hours."
      - "The secret for {key_id} was pasted into a public chat. Please replace it, and cut the old one off immediately{overlap_hours=0}."
      - "With a grace period of {overlap_hours} hours, could you regenerate the API key {key_id}[ and inform {notify}]?"
      - "Our policy demands new secrets every 90 days. Can you rotate a key{...}?"
      - "We need {overlap_hours} hours to redeploy. Please roll the secret of '{key_id}' with that much overlap."
      - "Would you swap the secret on {key_id}{...}?"
      - "Let {notify} know, and rotate {key_id} with an overlap of {overlap_hours} hours."
      - "rotate {key_id} overlap {overlap_hours} h"
      - "roll api secret{...}"
      - "new secret for {key_id}, no grace period{overlap_hours=0}"
      - "{key_id} is ancient, refresh its secret{...}"
      - "same key, different secret: {key_id}. old one can die in {overlap_hours} hrs"
    clauses:
      key_id: ["for key ID {key_id}"]
      overlap_hours: ["with {overlap_hours} hours of overlap", "with no overlap{overlap_hours=0}"]
      notify: ["with a notice to {notify}"]
    vague: ["Rotate my API key with a {overlap_hours}-hour overlap."]
    ask:
      key_id: ["What is the key's ID?"]
      overlap_hours: ["For how many hours should the old secret keep working?"]
    near_misses: ["Who created our oldest API key?", "Is a 256-bit secret long enough?", "renew the SAML signing certificate", "Scan {~repo_name} for committed secrets."]
    result: {secret_version: "{~small_count}"}
    answers: ["{key_id} now uses secret version {secret_version}."]
    errors: ["A rotation is already in progress for this key."]

  - tool:
      name: move_user_between_groups
      description: Takes a user out of one directory group and puts them in another.
      parameters:
        type: object
        required: [user, from_group, to_group]
        properties:
          user: {type: string, description: Login name of the member.}
          from_group: {type: string, description: Group that the user leaves.}
          to_group: {type: string, description: Group that the user joins.}
    values:
      user: username
      from_group: {regex: "(sales|finance|eng|support|legal)-(staff|interns|leads|emea)"}
      to_group: {regex: "(sales|design|eng|support|ops)-(core|managers|apac|oncall)"}
    requests:
      - "Move {user} from the group {from_group} to {to_group}."
      - "Could you add {user} to {to_group} in place of {from_group}?"
      - "After 18 months in {from_group}, {user} is changing teams. Please switch the group membership to {to_group}."
      - "The group \"{to_group}\" should gain {user}, and \"{from_group}\" should lose that member. Can you update the directory?"
      - "Please change a directory group membership{...}."
      - "I put {user} in {from_group} by mistake. Would you correct the group{...}?"
      - "Out of {from_group} and into {to_group}: please make that move for the user {user}."
      - "{user}: {from_group} -> {to_group}"
      - "swap groups{...}"
      - "{user} belongs in {to_group}, not {from_group}"
      - "reorg time, shift {user}{...}"
      - "ldap move to {to_group} from {from_group} for {user}"
    clauses:
      user: ["for {user}"]
      from_group: ["out of {from_group}"]
      to_group: ["with {to_group} as the new group"]
    vague: ["Move {user} over to {to_group} from the old group."]
    ask:
      user: ["Who is moving?"]
      from_group: ["Which group are they leaving?"]
      to_group: ["Which group are they joining?"]
    near_misses: ["Create a directory group for {~department}.", "Which groups have more than 200 members?", "difference between RBAC and ABAC?", "Export the group hierarchy as a diagram."]
    result: {apps_gained: "{~small_count}"}
    answers: ["{user} has left {from_group} and joined {to_group}."]
    errors: ["The user is not a member of the source group."]

  - tool:
      name: setPasswordPolicy
      description: Defines the password rules that apply to one organizational unit.
      parameters:
        type: object
        required: [org_unit, rules]
        properties:
          org_unit: {type: string, description: Department that the policy covers.}
          rules:
            type: object
            description: Requirements for new passwords.
            required: [min_length]
            properties:
              min_length: {type: integer, description: Fewest characters that are accepted.}
              history: {type: integer, description: How many earlier passwords cannot be reused.}
              require_symbol: {type: boolean, description: Demand at least one special character.}
    values:
      org_unit: department
      rules.min_length: {range: [8, 24]}
      rules.history: {range: [3, 24]}
    requests:
      - "Require passwords of at least {rules.min_length} characters in {org_unit}."
      - "For {org_unit}, can you forbid reuse of the last {rules.history} passwords and set a minimum length of {rules.min_length}?"
      - "The auditors raised 5 findings, and one concerns {org_unit}. Please make its minimum password length {rules.min_length}."
      - "Passwords in the \"{org_unit}\" unit must contain a symbol{rules.require_symbol=true} and have {rules.min_length} or more characters. Apply that policy."
      - "Could you update the password policy{...}?"
      - "People in {org_unit} keep choosing weak passwords. Please set new rules{...}."
      - "Reject any password shorter than {rules.min_length} characters for staff in {org_unit}[, with special characters optional{rules.require_symbol=false}]."
      - "{org_unit} pw min length {rules.min_length}[, history {rules.history}]"
      - "password rules{...}"
      - "{rules.min_length} chars minimum on passwords from now on{...}"
      - "no more passwords under {rules.min_length} characters over in {org_unit}, ok?"
      - "policy change: min_len={rules.min_length} ou={org_unit}"
    clauses:
      org_unit: ["for {org_unit}"]
      rules: ["with a minimum of {rules.min_length} characters", "with at least {rules.min_length} characters and no reuse of the last {rules.history}"]
    vague: ["Tighten the password rules for {org_unit}."]
    ask:
      org_unit: ["Which unit does the policy cover?"]
      rules: ["What minimum length do you want?"]
    near_misses: ["How much entropy does a 14-character password have?", "Turn on single sign-on for {~department}.", "bcrypt or argon2?", "Whose passwords expire in the next 10 days?"]
    result: {users_affected: "{~count}"}
    answers: ["The policy for {org_unit} is saved. Users affected: {users_affected}."]
    errors: ["The parent unit enforces a stricter policy."]

  - tool:
      name: list_signin_attempts
      description: "Returns a user's recent login attempts, newest first, from the audit log."
      parameters:
        type: object
        required: [user, days_back]
        properties:
          user: {type: string, description: Username or email to look up.}
          days_back: {type: integer, description: Number of past days to search.}
          failed_only: {type: boolean, description: Leave out the successful attempts.}
          country: {type: string, description: "Origin as a two-letter ISO code, such as BR."}
    values:
      user: {pools: [username, email]}
      days_back: {range: [2, 90]}
      country: [{value: BR, say: [Brazil]}, {value: DE, say: [Germany]}, {value: JP, say: [Japan]}, {value: IN, say: [India]}, {value: CA, say: [Canada]}, {value: FR, say: [France]}, {value: US, say: [the United States, the US]}, {value: AU, say: [Australia]}, {value: MX, say: [Mexico]}, {value: ES, say: [Spain]}, {value: KE, say: [Kenya]}, {value: SE, say: [Sweden]}]
    requests:
      - "Show the sign-in attempts of {user} over the last {days_back} days."
      - "Has anyone tried to log in as {user} from {country} in the past {days_back} days?"
      - "I received 2 security warnings this morning. Could you list the failed{failed_only=true} logins for {user}, going back {days_back} days?"
      - "Please pull the login history{...}."
      - "During the past week{days_back=7}, when did '{user}' try to sign in?"
      - "We are reviewing access for case {~ticket_id}. What does the sign-in log show{...}?"
      - "Going back {days_back} days, which addresses were used in login attempts for {user}?"
      - "logins {user} last {days_back} days[, failures only{failed_only=true}]"
      - "auth log{...}"
      - "has {user} even tried signing in these past two weeks{days_back=14}"
      - "something's fishy with {user}, show sign-ins{...}"
      - "{days_back} days of login attempts[ from {country}] for {user} pls"
    clauses:
      user: ["for {user}"]
      days_back: ["over the past {days_back} days"]
      failed_only: ["with failures only{failed_only=true}", "including the successful ones{failed_only=false}"]
      country: ["coming from {country}"]
    vague: ["List the login attempts from the last {days_back} days for that user."]
    ask:
      user: ["Whose sign-ins should I look up?"]
      days_back: ["How many days back should I go?"]
    near_misses: ["Block all logins from {~country}.", "Keep audit logs for 400 days from now on.", "which files did {~username} download", "What does impossible travel mean in a security report?"]
    result: {attempts: "{~count}", latest_ip: "{~ip_address}"}
    answers: ["Matching attempts for {user}: {attempts}. The latest came from {latest_ip}."]
    errors: ["You need the auditor role to read this log."]
