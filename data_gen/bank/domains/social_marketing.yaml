phrasebooks:
  - tool:
      name: publish_social_post
      description: Publish a post on a social network immediately.
      parameters:
        type: object
        required: [network, text]
        properties:
          network: {type: string, enum: [x, facebook, instagram, linkedin, threads], description: Where to post.}
          text: {type: string, description: Text of the post.}
          hashtags: {type: array, items: {type: string}, description: Hashtags to append.}
          link: {type: string, description: URL to attach.}
          allow_comments: {type: boolean, default: true, description: Let people reply.}
    values:
      network: [{value: x, say: [X, Twitter]}, {value: facebook, say: [Facebook, FB]}, {value: instagram, say: [Instagram, Insta, IG]}, {value: linkedin, say: [LinkedIn, linkedin]}, {value: threads, say: [Threads]}]
      text: ["We're hiring!", "Our spring menu is here", "Thank you for ten wonderful years", "Fresh batch just out of the oven", "New episode out now", "Just ran my first half marathon", "Come and say hi at stand 14", "Back in stock, finally", "Proud of this team", "Which colour should we make next?", "The shop is closed for repairs, sorry all", "Excited to start my new job", "Sunsets like this never get old", "Free shipping on every order"]
      hashtags: hashtag
      link: url
    requests:
      - "(post|share|publish) \"{text}\" (on|to) {network}{...}"
      - "tweet{network=x} \"{text}\"{...}"
      - "{network} post: {text}"
      - "(Can|Could) you put something up on {network}{...}?"
      - "\"{text}\" - get that on {network} (now|right away)"
      - "Tell my {network} followers: {text}"
      - "update my {network} status to '{text}'"
      - "I've got news! Announce \"{text}\"{...}"
      - "On {network}, share {link} with the caption \"{text}\""
      - "We've been quiet on {network} lately. Let's say '{text}'{...}"
      - "send out a post right now{...}"
      - "I want \"{text}\" live on our {network} page[, tagged {hashtags}]"
      - "With comments off{allow_comments=false}, post this to {network}: {text}"
      - "fire off a tweet{network=x} that says {text}"
      - "make a {network} update{...}"
      - "{~first_name} approved the copy, so '{text}' can go out on {network} immediately"
    clauses:
      network: ["on {network}"]
      text: ["saying \"{text}\"", "with the text '{text}'"]
      hashtags: ["tagged {hashtags}", "and add {hashtags}"]
      link: ["linking to {link}", "with the link {link}"]
      allow_comments: ["with comments (off|disabled){allow_comments=false}", "and let people reply{allow_comments=true}"]
    vague: ["post something on {network}", "share \"{text}\" on social media"]
    ask:
      network: ["Which network should I post on?"]
      text: ["What should the post say?"]
    near_misses: ["delete my last post on {~social_network}", "change my {~social_network} profile picture", "start a live stream on {~social_network}"]
    result: {post_id: "{~opaque_id}", url: "{~url}"}
    answers: ["Your post is live on {network}.", "Published. You can see it at {url}."]
    errors: ["The account's access token has expired."]

  - tool:
      name: schedule_social_post
      description: Queue a post to go out later on one or more networks.
      parameters:
        type: object
        required: [networks, text, publish_at]
        properties:
          networks: {type: array, items: {type: string, enum: [x, facebook, instagram, linkedin, threads]}, description: Where to post.}
          text: {type: string, description: Text of the post.}
          publish_at: {type: string, description: When to publish in the user's words.}
          image: {type: string, description: Image file to attach.}
    values:
      networks: [{value: x, say: [X, Twitter]}, {value: facebook, say: [Facebook, FB]}, {value: instagram, say: [Instagram, Insta]}, {value: linkedin, say: [LinkedIn]}, {value: threads, say: [Threads]}]
      text: ["Doors are open!", "Last chance to enter the giveaway", "Meet our newest team member", "Happy holidays from all of us", "The wait is over", "Tickets are on sale", "Here's a look behind the scenes", "Join our free webinar", "Something big is coming", "Half price on all candles"]
      publish_at: [tomorrow at 9am, next Monday, this Friday at noon, tonight at 8, tomorrow morning, June 3rd at 10am, Saturday evening, next Tuesday at 2 pm, Sunday at 6, first thing Thursday]
      image: [banner.png, launch.jpg, team-photo.jpeg, promo_square.png, storefront.jpg, IMG_4821.jpg, poster-v2.png, teaser.gif]
    requests:
      - "(schedule|queue) \"{text}\"{...}"
      - "post '{text}' to {networks} {publish_at}"
      - "{publish_at}, I want \"{text}\" to go out on {networks}"
      - "(Can|Could) you line up a post for {publish_at}{...}?"
      - "I'll be offline, so have {networks} say \"{text}\" {publish_at}"
      - "scheduled post / {networks} / {publish_at} / {text}"
      - "add \"{text}\" to the content calendar{...}"
      - "\"{text}\" is under embargo until {publish_at}. Release it then on {networks}"
      - "set up a timed post on {networks}{...}"
      - "Not now, but {publish_at}: share {image} on {networks} with the caption '{text}'"
      - "For {publish_at}, queue this on {networks}: {text}"
      - "I'd like '{text}' auto-published {publish_at}{...}"
      - "hold \"{text}\" and send it to {networks} {publish_at}[ with {image}]"
    clauses:
      networks: ["on {networks}"]
      text: ["saying \"{text}\"", "that reads '{text}'"]
      publish_at: ["for {publish_at}", "to go out {publish_at}"]
      image: ["with {image} attached", "using the picture {image}"]
    vague: ["schedule \"{text}\" on {networks} for later", "queue a post for {publish_at}"]
    ask:
      networks: ["Which networks should it go to?"]
      text: ["What should the post say?"]
      publish_at: ["When should it go out?"]
    near_misses: ["cancel the post I queued for {~weekday}", "what's in my posting queue?", "connect our new {~social_network} account"]
    result: {queue_id: "{~opaque_id}", status: scheduled}
    answers: ["The post is {status} for {publish_at}.", "It will go out on {networks} {publish_at}."]
    errors: ["The posting queue is full on your plan."]

  - tool:
      name: social.getPostInsights
      description: Get engagement figures for a single post.
      parameters:
        type: object
        required: [postId]
        properties:
          postId: {type: string, description: ID of the post.}
          metrics: {type: array, items: {type: string, enum: [likes, shares, impressions, clicks, saves]}, description: Figures to return.}
          organicOnly: {type: boolean, description: Leave out paid traffic.}
    values:
      postId: opaque_id
      metrics: [{value: likes, say: [likes, reactions]}, {value: shares, say: [shares, reposts]}, {value: impressions, say: [impressions, views]}, {value: clicks, say: [clicks, link clicks]}, {value: saves, say: [saves, bookmarks]}]
    requests:
      - "how did post {postId} (do|perform)?"
      - "(stats|insights|analytics) for post {postId}{...}"
      - "How many {metrics} did post {postId} get?"
      - "(show|get) me the engagement on {postId}{...}"
      - "Post {postId} seems to be taking off. What are the numbers?"
      - "{postId} {metrics}"
      - "did anyone interact with post {postId}?"
      - "I'm putting a case study together and need {metrics} for post {postId}"
      - "(can|could) you check the performance of post {postId}{...}?"
      - "Ignoring paid traffic{organicOnly=true}, how well did post {postId} land?"
      - "was post {postId} a flop"
      - "pull the figures on social post {postId}{...}"
      - "For post {postId}, count the {metrics}{...}"
    clauses:
      postId: ["for post {postId}"]
      metrics: ["showing {metrics}", "and include {metrics}"]
      organicOnly: ["counting organic only{organicOnly=true}", "with paid traffic included{organicOnly=false}"]
    vague: ["how did one of my posts do?", "get the {metrics} for a post"]
    ask:
      postId: ["What is the ID of the post?"]
    near_misses: ["pin post {~opaque_id} to my profile", "hide the like count on my posts", "fix the typo in post {~opaque_id}"]
    result: {impressions: "{~large_count}", likes: "{~count}", shares: "{~small_count}", clicks: 31, saves: 4}
    answers: ["Post {postId} has {impressions} impressions, {likes} likes, {shares} shares, {clicks} clicks and {saves} saves.", "Impressions: {impressions}. Likes: {likes}. Shares: {shares}. Clicks: {clicks}. Saves: {saves}."]
    errors: ["Insights are not available for this post yet."]
    after:
      - tool: search_social_mentions
        feeds: {postId: top_post_id}
        requests: ["find the top post mentioning {first.keyword} and get its full stats", "how many {metrics} does the biggest post about {first.keyword} have?"]

  - tool:
      name: social.getProfileStats
      description: Get follower numbers and growth for an account.
      parameters:
        type: object
        required: [handle, network]
        properties:
          handle: {type: string, description: Account handle.}
          network: {type: string, enum: [x, instagram, tiktok, youtube, linkedin], description: Network the account is on.}
          days: {type: integer, minimum: 1, maximum: 365, default: 30, description: Length of the growth window.}
          demographics: {type: boolean, description: Add audience age and location.}
    values:
      handle: username
      network: [{value: x, say: [X, Twitter]}, {value: instagram, say: [Instagram, IG]}, {value: tiktok, say: [TikTok, tiktok]}, {value: youtube, say: [YouTube, YT]}, {value: linkedin, say: [LinkedIn]}]
      days: [7, 10, 14, 28, 30, 45, 60, 90, 180]
    requests:
      - "How many followers does {handle} have on {network}?"
      - "(profile|account) (stats|analytics) for {handle}{...}"
      - "{handle} {network} followers"
      - "Is {handle} growing on {network}{...}?"
      - "We might sponsor {handle}. How big is their {network} audience?"
      - "(show|chart) follower growth{...}"
      - "What age groups and countries{demographics=true} follow {handle} on {network}?"
      - "Over the last {days} days, did {handle} gain or lose followers on {network}?"
      - "(can|could) you size up the {network} account {handle}{...}?"
      - "YouTube{network=youtube} subscriber count for {handle}"
      - "{network} numbers for the profile {handle}{...}"
      - "I'm curious how popular {handle} is on {network}"
      - "check {handle}'s following{...}"
    clauses:
      handle: ["for {handle}"]
      network: ["on {network}"]
      days: ["over the (last|past) {days} days", "over the past week{days=7}"]
      demographics: ["with audience demographics{demographics=true}", "without the demographics{demographics=false}"]
    vague: ["how many followers does {handle} have?", "check an account's growth on {network}"]
    ask:
      handle: ["Which account?"]
      network: ["On which network?"]
    near_misses: ["follow {~username} on {~social_network}", "block {~username}", "apply for a verified badge on {~social_network}"]
    result: {followers: "{~large_count}", gained: "{~small_count}"}
    answers: ["{handle} has {followers} followers on {network}.", "The account is at {followers} followers, up by {gained}."]
    errors: ["That account is private."]

  - tool:
      name: search_social_mentions
      description: Find public posts that mention a brand or phrase.
      parameters:
        type: object
        required: [keyword]
        properties:
          keyword: {type: string, description: Brand or phrase to look for.}
          sentiment: {type: string, enum: [positive, neutral, negative], description: Only posts with this tone.}
          since: {type: string, format: date, description: Earliest day to include.}
          language: {type: string, description: Two-letter language code.}
          min_likes: {type: integer, minimum: 0, description: Fewest likes a post must have.}
    values:
      keyword: brand
      sentiment: [{value: positive, say: [positive, favourable, happy]}, {value: neutral, say: [neutral]}, {value: negative, say: [negative, angry, critical]}]
      since: iso_date
      language: language_code
      min_likes: {range: [10, 1000], step: 10}
    requests:
      - "What are people saying about {keyword} (online|on social media)?"
      - "(find|show|search for) (mentions of|posts about) {keyword}{...}"
      - "{keyword} mentions{...}"
      - "Is anyone complaining{sentiment=negative} about {keyword} on social?"
      - "any {sentiment} posts about {keyword}[ since {since}]?"
      - "We launched yesterday and I want to see the buzz around {keyword}"
      - "(can|could) you scan social media for \"{keyword}\"{...}?"
      - "I need posts praising{sentiment=positive} {keyword} for a testimonial page"
      - "Since {since}, who has been posting about {keyword}?"
      - "social listening on {keyword}{...}"
      - "has {keyword} come up in any posts with {min_likes} likes or more"
      - "{keyword} is our main competitor. Dig up the chatter about them{...}"
      - "In {language}, what's being posted about {keyword}?"
    clauses:
      keyword: ["mentioning {keyword}"]
      sentiment: ["with a {sentiment} tone"]
      since: ["since {since}"]
      language: ["written in {language}"]
      min_likes: ["with at least {min_likes} likes"]
    vague: ["search social media mentions for me", "find {sentiment} posts about a brand"]
    ask:
      keyword: ["Which brand or phrase should I look for?"]
    near_misses: ["report {~username} for impersonating us", "mute {~hashtag} in my feed", "read me my unread DMs"]
    result: {total: "{~count}", top_post_id: "{~opaque_id}", top_author: "{~username}"}
    answers: ["Posts mentioning {keyword}: {total}. The most popular is by {top_author}.", "{top_author} wrote the top post about {keyword}, out of {total} found."]
    errors: ["The monthly search allowance is used up."]

  - tool:
      name: reply-to-social-post
      description: Reply to a post or comment from the brand account.
      parameters:
        type: object
        required: [post_id, message]
        properties:
          post_id: {type: string, description: Post or comment to answer.}
          message: {type: string, description: Text of the reply.}
          private: {type: boolean, default: false, description: Send as a direct message.}
    values:
      post_id: opaque_id
      message: ["Thanks so much!", "Sorry about that, we're looking into it", "Yes, we ship worldwide", "Glad you like it", "Could you send us your order number?", "It's back in stock next week", "We open at nine", "Great idea, passing it to the team", "You made our day", "The link is in our bio"]
    requests:
      - "(reply|respond) to [(post|comment) ]{post_id}{...}"
      - "answer comment {post_id} with \"{message}\"{...}"
      - "reply {post_id}: {message}"
      - "\"{message}\" - that's our response to post {post_id}"
      - "(Can|Could) you get back to whoever wrote post {post_id}{...}?"
      - "DM{private=true} the author of post {post_id}: {message}"
      - "Comment {post_id} has been sitting there since {~weekday}. Tell them '{message}'"
      - "Under post {post_id}, publicly{private=false} write \"{message}\""
      - "we should acknowledge post {post_id}, say {message}"
      - "send \"{message}\" as a reply{...}"
      - "I'd like to write back on post {post_id}{...}"
      - "{post_id} needs an answer from our account: {message}"
      - "jump into the thread on {post_id} with '{message}'"
    clauses:
      post_id: ["to post {post_id}"]
      message: ["saying \"{message}\"", "with '{message}'"]
      private: ["(privately|by DM){private=true}", "in public{private=false}"]
    vague: ["reply to post {post_id}", "answer a comment with \"{message}\""]
    ask:
      post_id: ["Which post or comment should I reply to?"]
      message: ["What should the reply say?"]
    near_misses: ["hide the spam comments on our page", "like post {~opaque_id}", "set up an auto-responder for our {~social_network} inbox"]
    result: {reply_id: "{~opaque_id}", sent: true}
    answers: ["Your reply to {post_id} is sent.", "Replied with \"{message}\"."]
    errors: ["The original post was deleted."]
    after:
      - tool: search_social_mentions
        feeds: {post_id: top_post_id}
        requests: ["find the top {first.sentiment} post about {first.keyword} and reply \"{message}\"", "say '{message}' to whichever post about {first.keyword} is most popular"]

  - tool:
      name: ads.create_campaign
      description: Create a paid advertising campaign.
      parameters:
        type: object
        required: [name, daily_budget]
        properties:
          name: {type: string, description: Campaign name.}
          daily_budget: {type: number, minimum: 1, description: Daily spend in dollars.}
          objective: {type: string, enum: [awareness, traffic, leads, sales], description: What to optimize for.}
          audience:
            type: object
            description: Who sees the ads.
            required: [country]
            properties:
              country: {type: string, description: Country to target.}
              min_age: {type: integer, minimum: 18, description: Youngest age to target.}
              interests: {type: array, items: {type: string}, description: Interests to target.}
          end_date: {type: string, format: date, description: Last day of the campaign.}
    values:
      name: campaign_name
      daily_budget: {range: [5, 500], step: 5}
      objective: [{value: awareness, say: [awareness, brand awareness]}, {value: traffic, say: [traffic, site visits]}, {value: leads, say: [leads, lead generation]}, {value: sales, say: [sales, purchases]}]
      audience.country: country
      audience.min_age: [18, 21, 25, 30, 35, 40, 50, 55]
      audience.interests: hobby
      end_date: iso_date
    requests:
      - "(create|launch|set up) an ad campaign{...}"
      - "new ad campaign \"{name}\", ${daily_budget}/day[, goal {objective}]"
      - "I have {daily_budget} dollars a day for ads. Start a campaign{...}"
      - "(Can|Could) you get ads running under the name {name}{...}?"
      - "We need more {objective}, so build a paid campaign{...}"
      - "{name} is approved at ${daily_budget} per day. Create the ad campaign"
      - "advertise to people in {audience.country} who like {audience.interests}{...}"
      - "Until {end_date}, spend ${daily_budget} daily on a new campaign named {name}"
      - "let's put some money behind a new campaign called {name}{...}"
      - "start a paid promotion for ages {audience.min_age} and up in {audience.country}, ${daily_budget} a day, call it {name}"
      - "I'd like to begin advertising{...}"
      - "${daily_budget} a day, optimized for {objective}, name it '{name}'. Make that campaign"
      - "add {name} as a new campaign in the ads account{...}"
    clauses:
      name: ["(called|named) {name}"]
      daily_budget: ["at ${daily_budget} a day", "with a daily budget of {daily_budget} dollars"]
      objective: ["optimized for {objective}"]
      audience: ["targeting {audience.country}", "aimed at people {audience.min_age} and older in {audience.country}", "for fans of {audience.interests} in {audience.country}"]
      end_date: ["ending {end_date}", "running through {end_date}"]
    vague: ["set up an ad campaign called {name}", "start some ads at ${daily_budget} a day"]
    ask:
      name: ["What should the campaign be called?"]
      daily_budget: ["What is the daily budget?"]
    near_misses: ["pause the {~campaign_name} ads", "appeal our rejected ad", "install the tracking pixel on {~domain_name}"]
    result: {campaign_id: "{~numeric_id}", status: in review}
    answers: ["{name} is created and is {status}.", "Campaign {campaign_id} is set up at ${daily_budget} a day."]
    errors: ["The ad account has no valid payment method."]

  - tool:
      name: ads.campaign_report
      description: Report the spend and results of an ad campaign.
      parameters:
        type: object
        required: [campaign]
        properties:
          campaign: {type: string, description: Campaign name.}
          period: {type: string, description: Time range in the user's words.}
          breakdown: {type: string, enum: [age, device, placement, country], description: How to split the figures.}
    values:
      campaign: campaign_name
      period: time_period
      breakdown: [{value: age, say: [age, age group]}, {value: device, say: [device, device type]}, {value: placement, say: [placement, ad placement]}, {value: country, say: [country]}]
    requests:
      - "How are the {campaign} ads (doing|performing)?"
      - "ad (report|results) for {campaign}{...}"
      - "What have we spent on the {campaign} campaign{...}?"
      - "{campaign} (ROAS|CTR|cost per click){...}"
      - "Is the {campaign} ad campaign paying for itself?"
      - "(break down|split) {campaign} ad performance by {breakdown}"
      - "The client wants numbers on {campaign} for {period}. Pull the ad stats"
      - "(can|could) you show conversions from the {campaign} ads{...}?"
      - "Does {campaign} do better on mobile or desktop{breakdown=device}?"
      - "I'm worried we're wasting ad money on {campaign}, let me see the figures"
      - "For {period}, summarize the paid campaign {campaign}"
      - "(get|fetch) me advertising metrics{...}"
      - "which countries{breakdown=country} respond best to the {campaign} ads"
    clauses:
      campaign: ["for the {campaign} campaign"]
      period: ["(for|covering) {period}"]
      breakdown: ["(split|broken down) by {breakdown}"]
    vague: ["how is that ad campaign doing?", "I need an ad report by {breakdown}"]
    ask:
      campaign: ["Which campaign?"]
    near_misses: ["double the budget on {~campaign_name}", "download our advertising invoices", "what ads is {~brand} running right now?"]
    result: {spend: "{~money_amount}", clicks: "{~large_count}", conversions: "{~count}"}
    answers: ["{campaign} spent ${spend} for {clicks} clicks. Conversions: {conversions}.", "The campaign brought {clicks} clicks at a cost of ${spend}."]
    errors: ["No campaign has that name."]

  - tool:
      name: sendNewsletterBlast
      description: Send a saved email template to a mailing list.
      parameters:
        type: object
        required: [list, template]
        properties:
          list: {type: string, description: Mailing list name.}
          template: {type: string, description: Saved template name.}
          subject: {type: string, description: Subject line to use instead of the template's.}
          trackOpens: {type: boolean, description: Record who opens it.}
    values:
      list: [VIP Customers, Weekly Readers, Trial Users, Donors, Wholesale, Early Access, alumni, Local Members, lapsed-buyers]
      template: [Monthly Roundup, Flash Sale, welcome-v2, Product Update, Holiday Hours, win-back, Event Invite, spring_promo, Year in Review]
      subject: ["You're invited", "A little something for you", "What's new this month", "Ends at midnight", "We miss you", "Big news inside", "Your early look", "Don't miss this"]
    requests:
      - "(send|mail out) the {template} (newsletter|template|email) to [the ]{list} list{...}"
      - "blast {list} with {template}"
      - "The {template} newsletter is proofread and can go out{...}"
      - "(Can|Could) you email everyone on {list}{...}?"
      - "newsletter: template {template}, list {list}[, subject \"{subject}\"]"
      - "Our {list} subscribers haven't heard from us in ages. Send them {template}"
      - "With the subject \"{subject}\", send {template} to the {list} list"
      - "time to send the newsletter{...}"
      - "get the {template} mailer into the inboxes of {list}{...}"
      - "I want a mass email sent{...}"
      - "{list} should receive the {template} mailing[, no open tracking{trackOpens=false}]"
      - "push the button on the {template} email for {list}"
      - "do a mailshot to {list} using {template}{...}"
    clauses:
      list: ["to the {list} list"]
      template: ["using the {template} template"]
      subject: ["with the subject [line ]\"{subject}\""]
      trackOpens: ["and track opens{trackOpens=true}", "without open tracking{trackOpens=false}"]
    vague: ["send a newsletter to {list}", "mail out the {template} template"]
    ask:
      list: ["Which mailing list should get it?"]
      template: ["Which template should I send?"]
    near_misses: ["what was the open rate of our last newsletter?", "recall the newsletter we sent on {~weekday}", "verify {~domain_name} as a sending domain"]
    result: {recipients: "{~large_count}", status: sending}
    answers: ["{template} is going to {recipients} people on {list}.", "The mailing to {list} is {status}."]
    errors: ["The sending domain is not verified."]

  - tool:
      name: add_mailing_subscriber
      description: Add one person to a mailing list.
      parameters:
        type: object
        required: [email, list]
        properties:
          email: {type: string, description: Subscriber's address.}
          list: {type: string, description: Mailing list name.}
          first_name: {type: string, description: Subscriber's first name.}
          tags: {type: array, items: {type: string}, description: Tags for segmenting.}
          double_opt_in: {type: boolean, default: true, description: Ask them to confirm by email.}
    values:
      email: email
      list: [VIP Customers, Weekly Readers, Trial Users, Donors, Wholesale, Early Access, alumni, Local Members, product-news]
      first_name: first_name
      tags: [webinar, trade-show, referral, in-store, student, b2b, repeat-buyer, podcast, partner]
    requests:
      - "(add|subscribe) {email} to [the ]{list} list{...}"
      - "sign {email} up{...}"
      - "{email} wants to join {list}"
      - "new subscriber for {list}: {email}[, first name {first_name}]"
      - "I met {first_name} at the fair and they asked for our {list} emails. The address is {email}"
      - "(Can|Could) you put {email} on a mailing list{...}?"
      - "{list} is missing {email}, please add them{...}"
      - "enroll {email} in {list} and tag them {tags}"
      - "{email} already confirmed on paper, so add them to {list} with no confirmation email{double_opt_in=false}"
      - "make sure {email} gets future {list} mailings"
      - "I've got one more signup{...}"
      - "To the {list} audience, add {first_name}, {email}"
      - "opt {email} in to {list}{...}"
    clauses:
      email: ["with the address {email}"]
      list: ["for the {list} list"]
      first_name: ["with first name {first_name}"]
      tags: ["tagged {tags}"]
      double_opt_in: ["and ask them to confirm{double_opt_in=true}", "skipping double opt-in{double_opt_in=false}"]
    vague: ["subscribe {email}", "add someone to the {list} list"]
    ask:
      email: ["What is their email address?"]
      list: ["Which list should they join?"]
    near_misses: ["unsubscribe {~email} from everything", "how many subscribers did we lose in {~month}?", "clean the bounced addresses out of our lists"]
    result: {subscriber_id: "{~opaque_id}", added: true}
    answers: ["Added {email} to {list}.", "{email} is on {list} as subscriber {subscriber_id}."]
    errors: ["That address has unsubscribed and cannot be added again."]
